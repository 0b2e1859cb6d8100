package wary.llm.tape;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.llm.journal.JsonLinesLog;
import wary.llm.model.ModelException;
import wary.llm.model.ModelSettings;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.prompts.Prompts;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.English;

/** Recorded exchanges, to be played again with no network. */
public final class Tape {
  /** This note goes on a result whose replies were given to the same task in another wording. */
  public static final String REWORDED =
      "the server was asked in other words when the tape was recorded, and might answer otherwise now";

  private final String name;
  private final List<Exchange> exchanges;

  private Tape(String name, List<Exchange> exchanges) {
    this.name = name;
    this.exchanges = exchanges;
  }

  /** Reads a file, or all the tapes in an experiment's folder. */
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
        exchanges.addAll(JsonLinesLog.read(file, Exchange.FORMAT, Exchange.class));
      } catch (IOException e) {
        throw unreadable(file, e);
      }
    }
    return new Tape(English.all(files.stream().map(Path::toString).toList()), exchanges);
  }

  /** Returns the settings of a model's last run. Null means the model that began the last run. */
  public Optional<ModelSettings> settings(@Nullable String model) {
    return exchanges.stream()
        .filter(exchange -> model == null || exchange.settings().model().equals(model))
        .reduce((earlier, later) -> later.run().equals(earlier.run()) ? earlier : later)
        .map(Exchange::settings);
  }

  /** Returns whether some exchange has a topic of that kind. Version 1 stored no topics. */
  public boolean hasTopic(String kind) {
    return exchanges.stream()
        .anyMatch(each -> each.topic() != null && each.topic().kind().equals(kind));
  }

  /** Answers as the recording did, failures included, and never otherwise. */
  public ReplySource replay(ModelSettings settings, Prompts prompts) {
    boolean known = exchanges.stream().anyMatch(exchange -> exchange.settings().equals(settings));
    String reason =
        known
            ? "the description, the photo, the house or a prompt differs, or the recording stopped before it"
            : "it has no call to " + settings.model() + " with these settings";
    return play(
        exchange -> exchange.settings().equals(settings),
        prompts,
        (request, topic, cancellation) -> {
          throw new ModelException(
              ModelException.Kind.NOT_ON_TAPE,
              "this request is not on the tape " + name + ": " + reason);
        });
  }

  /** Answers with the replies that were already paid for, and asks the model for the rest. */
  public ReplySource before(ReplySource model, ModelSettings settings, Prompts prompts) {
    return play(
        exchange -> exchange.settings().equals(settings) && exchange.reply() != null,
        prompts,
        model);
  }

  private ReplySource play(Predicate<Exchange> usable, Prompts prompts, ReplySource otherwise) {
    Supplier<Version1Reader> reader = Suppliers.memoize(() -> new Version1Reader(prompts));
    ExchangeIndex index =
        new ExchangeIndex(
            exchanges.stream().filter(usable).toList(),
            exchange -> {
              Topic stored = exchange.topic();
              return stored == null ? reader.get().topicsOf(exchange) : List.of(stored);
            });
    return (request, topic, cancellation) ->
        index
            .take(request, topic)
            .map(exchange -> replyTo(request, exchange))
            .orElseGet(() -> otherwise.reply(request, topic, cancellation));
  }

  private static Reply replyTo(Request request, Exchange exchange) {
    boolean reworded = !request.equals(exchange.request());
    Reply reply = exchange.reply();
    if (reply == null) {
      throw new ModelException(
          ModelException.Kind.MODEL_FAILED,
          exchange.failure() + (reworded ? "; " + REWORDED : ""),
          exchange.option());
    }
    if (!reworded) {
      return reply;
    }
    List<String> notes = new ArrayList<>(reply.adjustments());
    notes.add(REWORDED);
    return new Reply(reply.text(), reply.ending(), reply.usage(), notes, reply.model());
  }
}
