package wary.llm.tape;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.files.UnreadableException;
import wary.llm.journal.Journal;
import wary.llm.model.LanguageModel;
import wary.llm.model.ModelException;
import wary.llm.model.ModelSettings;
import wary.llm.model.Request;
import wary.runtime.words.English;

/** Recorded exchanges, to be played again with no network. */
public final class Tape {
  private final String name;
  private final List<Exchange> exchanges;

  private Tape(String name, List<Exchange> exchanges) {
    this.name = name;
    this.exchanges = exchanges;
  }

  /** A file, or all the tapes in an experiment's folder. */
  public static Tape at(Path path) {
    if (!Files.isDirectory(path)) {
      return read(List.of(path));
    }
    try (Stream<Path> files = Files.list(path)) {
      List<Path> tapes =
          files
              .filter(file -> String.valueOf(file.getFileName()).matches("tape.*\\.jsonl"))
              .sorted()
              .toList();
      if (tapes.isEmpty()) {
        throw new IOException("it has no tape*.jsonl");
      }
      return read(tapes);
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private static ModelException unreadable(Path path, IOException cause) {
    return ModelException.badSetup(
        "cannot read the tape " + path + ": " + UnreadableException.describe(cause));
  }

  public static Tape read(List<Path> files) {
    List<Exchange> exchanges = new ArrayList<>();
    for (Path file : files) {
      try {
        exchanges.addAll(Journal.read(file, Exchange.FORMAT, Exchange.class));
      } catch (IOException e) {
        throw unreadable(file, e);
      }
    }
    return new Tape(English.all(files.stream().map(Path::toString).toList()), exchanges);
  }

  /** Those of that model's last run. For null, of the model that the last run began with. */
  public Optional<ModelSettings> settings(@Nullable String model) {
    return exchanges.stream()
        .filter(exchange -> model == null || exchange.settings().model().equals(model))
        .reduce((earlier, later) -> later.run().equals(earlier.run()) ? earlier : later)
        .map(Exchange::settings);
  }

  /** Answers as the recording did, failures included, and never otherwise. */
  public LanguageModel replay(ModelSettings settings) {
    boolean known = exchanges.stream().anyMatch(exchange -> exchange.settings().equals(settings));
    return play(
        exchange -> exchange.settings().equals(settings),
        (request, cancellation) -> {
          throw new ModelException(
              ModelException.Kind.NOT_ON_TAPE,
              "this request is not on the tape "
                  + name
                  + ": "
                  + (known
                      ? "the description, the house or a prompt differs, or the recording stopped before it"
                      : "it has no call to " + settings.model() + " with these settings"));
        });
  }

  /** Answers with the replies that were already paid for, and asks the model for the rest. */
  public LanguageModel before(LanguageModel model, ModelSettings settings) {
    return play(
        exchange -> exchange.settings().equals(settings) && exchange.reply() != null, model);
  }

  /** The n-th time that a request is made, it gets the n-th reply of the last run that had one. */
  private LanguageModel play(Predicate<Exchange> usable, LanguageModel otherwise) {
    Map<Request, List<Exchange>> replies = new HashMap<>();
    Map<List<Object>, Integer> timesMade = new HashMap<>();
    for (Exchange exchange : exchanges.stream().filter(usable).toList()) {
      List<Exchange> same =
          replies.computeIfAbsent(exchange.request(), request -> new ArrayList<>());
      int time = timesMade.merge(List.of(exchange.run(), exchange.request()), 1, Integer::sum);
      if (time > same.size()) {
        same.add(exchange);
      } else {
        same.set(time - 1, exchange);
      }
    }
    Map<Request, Deque<Exchange>> waiting = new HashMap<>();
    replies.forEach((request, same) -> waiting.put(request, new ConcurrentLinkedDeque<>(same)));
    return (request, cancellation) -> {
      Exchange exchange = waiting.getOrDefault(request, new ArrayDeque<>()).poll();
      if (exchange == null) {
        return otherwise.reply(request, cancellation);
      }
      if (exchange.reply() == null) {
        throw new ModelException(
            ModelException.Kind.MODEL_FAILED, String.valueOf(exchange.failure()));
      }
      return exchange.reply();
    };
  }
}
