package wary.llm.tape;

import java.io.IOException;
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

  public static Tape read(List<Path> files) {
    List<Exchange> exchanges = new ArrayList<>();
    for (Path file : files) {
      try {
        exchanges.addAll(Journal.read(file, Exchange.FORMAT, Exchange.class));
      } catch (IOException e) {
        throw ModelException.badSetup(
            "cannot read the tape " + file + ": " + UnreadableException.describe(e));
      }
    }
    return new Tape(English.all(files.stream().map(Path::toString).toList()), exchanges);
  }

  /** Those of the last exchange with that model, or with any if it is null. */
  public Optional<ModelSettings> settings(@Nullable String model) {
    return exchanges.stream()
        .map(Exchange::settings)
        .filter(used -> model == null || used.model().equals(model))
        .reduce((earlier, later) -> later);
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

  /**
   * A request that was made several times gets its replies in order, from the last run that made
   * it.
   */
  private LanguageModel play(Predicate<Exchange> usable, LanguageModel otherwise) {
    Map<Request, Deque<Exchange>> waiting = new HashMap<>();
    for (Exchange exchange : exchanges.stream().filter(usable).toList()) {
      Deque<Exchange> same =
          waiting.computeIfAbsent(exchange.request(), request -> new ConcurrentLinkedDeque<>());
      same.removeIf(earlier -> !earlier.run().equals(exchange.run()));
      same.add(exchange);
    }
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
