package wary.llm.tape;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import wary.dsl.files.UnreadableException;
import wary.llm.journal.Journal;
import wary.llm.model.LanguageModel;
import wary.llm.model.ModelException;
import wary.llm.model.ModelSettings;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.runtime.work.Cancellation;

/** Writes each exchange with a model to a tape before its reply is used. */
public final class Recorder implements Closeable {
  private final Path file;
  private final Journal journal;
  private final String run = Instant.now().toString();

  /** Adds to the tape if it exists: what is on it was paid for. */
  public Recorder(Path file) {
    this.file = file;
    try {
      journal = Journal.open(file, Exchange.FORMAT);
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  public LanguageModel around(LanguageModel model, ModelSettings settings) {
    return (request, cancellation) -> reply(model, settings, request, cancellation);
  }

  private Reply reply(
      LanguageModel model, ModelSettings settings, Request request, Cancellation cancellation) {
    Reply reply;
    try {
      reply = model.reply(request, cancellation);
    } catch (ModelException e) {
      if (e.kind() == ModelException.Kind.MODEL_FAILED) {
        write(new Exchange(run, settings, request, null, e.getMessage()));
      }
      throw e;
    }
    write(new Exchange(run, settings, request, reply, null));
    return reply;
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }

  private void write(Exchange exchange) {
    try {
      journal.append(exchange);
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  private static ModelException unwritable(Path file, IOException cause) {
    return ModelException.badSetup(
        "cannot record to " + file + ": " + UnreadableException.describe(cause));
  }
}
