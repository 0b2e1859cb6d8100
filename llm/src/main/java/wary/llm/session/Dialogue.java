package wary.llm.session;

import com.google.gson.JsonObject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wary.llm.model.EncodedPhoto;
import wary.llm.model.LanguageModel;
import wary.llm.model.ModelException;
import wary.llm.model.ModelException.Kind;
import wary.llm.model.ModelSettings;
import wary.llm.model.Note;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.model.Usage;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.runtime.text.English;
import wary.runtime.work.Cancellation;
import wary.runtime.work.UserOption;

/** Makes the calls for one result, and counts their cost. It passes on no unfinished reply. */
public final class Dialogue {
  /** This much of a bad reply is enough for the model to see what is meant. */
  private static final int MAX_ECHO_LENGTH = 600;

  /** Takes the answer out of a finished reply, and validates it. */
  @FunctionalInterface
  public interface Reader<T> {
    T read(ReplyText reply) throws UnusableReplyException;
  }

  /**
   * Why an answer that could be read should be revised.
   *
   * @param reason what the user is told
   * @param message what the model is told
   */
  public record Objection(String reason, String message) {}

  /** Control characters and halves of surrogate pairs must reach no file and no terminal. */
  private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\t\\r\\n]]");

  private static final int TOKEN_LIMIT_GROWTH = 4;

  private final LanguageModel model;
  private final ModelSettings settings;
  private final Prompts prompts;
  private final int attempts;
  private final @Nullable Integer seed;
  private final Cancellation cancellation;
  private final Set<Note> notes = new LinkedHashSet<>();
  private Usage usage = Usage.NONE;
  private int tokenLimit;
  private String lastCutOff = "";

  Dialogue(
      LanguageModel model,
      ModelSettings settings,
      Prompts prompts,
      int attempts,
      @Nullable Integer seed,
      Cancellation cancellation) {
    this.model = model;
    this.settings = settings;
    this.prompts = prompts;
    this.attempts = attempts;
    this.seed = seed;
    this.cancellation = cancellation;
    tokenLimit = settings.maxTokens();
  }

  /**
   * Asks until the reader takes a reply, each time with the reason why the last would not do.
   *
   * @param schema sent if the settings want constraints; the reader must not rely on it
   * @throws ModelException when the model fails or refuses, or the attempts run out
   */
  public <T> T ask(
      String instructions, String task, @Nullable JsonObject schema, Reader<T> reader) {
    return ask(instructions, task, schema, reader, answer -> Optional.empty());
  }

  /**
   * Also sends an answer back while the critic objects to it. The answer to the last attempt is
   * returned as it is, and so is one that repeats the answer before it.
   */
  public <T> T ask(
      String instructions,
      String task,
      @Nullable JsonObject schema,
      Reader<T> reader,
      Function<T, Optional<Objection>> critic) {
    return converse(firstRequest(instructions, task, schema), reader, critic);
  }

  /** Asks about a photograph, until the reader takes a reply. */
  public <T> T askAbout(EncodedPhoto photo, String instructions, String task, Reader<T> reader) {
    Request request = firstRequest(instructions, task, null).withPhoto(photo);
    return converse(request, reader, answer -> Optional.empty());
  }

  private <T> T converse(Request first, Reader<T> reader, Function<T, Optional<Objection>> critic) {
    Request request = first;
    String criticised = null;
    for (int attempt = 1; ; attempt++) {
      int limit = tokenLimit;
      Attempt<T> tried = attempt(request, reader);
      if (tried.answer != null) {
        boolean isLast = attempt >= attempts || tried.echo.equals(criticised);
        Optional<Objection> objection = isLast ? Optional.empty() : critic.apply(tried.answer);
        if (objection.isEmpty()) {
          return tried.answer;
        }
        notes.add(Note.info("asked the model again, since " + objection.get().reason()));
        request = request.followedBy(tried.echo, objection.get().message());
        criticised = tried.echo;
        continue;
      }
      Kind kind = tried.kind;
      String reason = tried.reason;
      boolean cutAtCeiling =
          kind == Kind.REPLY_CUT_OFF && Objects.equals(settings.tokenCeiling(), limit);
      if (attempt >= attempts || cutAtCeiling) {
        String message =
            "the model %s gave no usable reply in %s; of the last, %s"
                .formatted(settings.name(), English.count(attempt, "attempt"), reason);
        if (kind != Kind.REPLY_CUT_OFF) {
          throw new ModelException(kind, message);
        }
        message += "; the token limit was " + limit + ", reasoning included";
        throw new ModelException(kind, message, UserOption.MAX_TOKENS);
      }
      notes.add(Note.info("asked the model again, since " + reason));
      String again = prompts.fill(Prompt.TRY_AGAIN, Map.of("reason", reason));
      // Shown its own endless reply, or any stand-in for it, a small model writes that again.
      request =
          kind == Kind.REPLY_UNREADABLE
              ? request.followedBy(tried.echo, again)
              : request.withPostscript(again);
      if (kind == Kind.REPLY_EMPTY && request.schema() != null) {
        // On some servers a schema keeps a model that thinks from ever reaching its answer.
        request = request.withSchema(null);
        addServerNote("the server gave an empty reply, so it was asked without the schema");
      }
    }
  }

  /** Makes one call, for a loop that counts an unusable reply as one of its own rounds. */
  public <T> T askOnce(String instructions, String task, JsonObject schema, Reader<T> reader)
      throws UnusableReplyException {
    Attempt<T> tried = attempt(firstRequest(instructions, task, schema), reader);
    if (tried.answer == null) {
      throw new UnusableReplyException(tried.reason);
    }
    return tried.answer;
  }

  private Request firstRequest(String instructions, String task, @Nullable JsonObject schema) {
    return new Request(instructions, List.of(task), settings.constrained() ? schema : null, seed);
  }

  /** An answer, or else why there is none. The echo is what the model is shown of its reply. */
  private record Attempt<T>(@Nullable T answer, Kind kind, String reason, String echo) {}

  private <T> Attempt<T> attempt(Request request, Reader<T> reader) {
    Reply reply = call(request);
    ReplyText answer = ReplyText.of(UNWRITABLE.matcher(reply.text()).replaceAll(" ")).orElse(null);
    String echo =
        answer == null || answer.text().isEmpty() ? "(no answer)" : shortened(answer.text());
    if (reply.ending() == Reply.Ending.REFUSED || (answer != null && answer.declines())) {
      String why = answer == null || answer.text().isEmpty() ? " and gave no reason" : ": " + echo;
      throw new ModelException(
          Kind.REPLY_REFUSED, "the model " + settings.name() + " refused the request" + why);
    } else if (answer == null || reply.ending() == Reply.Ending.CUT_OFF) {
      raiseTokenLimit();
      lastCutOff = answer == null ? "" : answer.text();
      return new Attempt<>(null, Kind.REPLY_CUT_OFF, "it ran on until it was cut off", echo);
    } else if (answer.text().isEmpty()) {
      return new Attempt<>(null, Kind.REPLY_EMPTY, "it was empty", echo);
    }
    try {
      T read = reader.read(answer);
      answer.warnings().forEach(warning -> notes.add(Note.info(warning)));
      return new Attempt<>(read, Kind.REPLY_UNREADABLE, "", answer.text());
    } catch (UnusableReplyException e) {
      return new Attempt<>(null, Kind.REPLY_UNREADABLE, String.valueOf(e.getMessage()), echo);
    }
  }

  private void addServerNote(String text) {
    notes.add(new Note(Note.Kind.SERVER, text));
  }

  public Usage usage() {
    return usage;
  }

  /** Returns the text of the last reply that was cut off, or an empty one. */
  public String lastCutOff() {
    return lastCutOff;
  }

  /** Returns notes on the settings that the server refused, and on why a model was asked again. */
  public List<Note> notes() {
    return List.copyOf(notes);
  }

  /** A model that thinks can use up the usual limit before it begins its answer. */
  private void raiseTokenLimit() {
    Integer ceiling = settings.tokenCeiling();
    if (ceiling != null) {
      tokenLimit = Math.min(ceiling, tokenLimit * TOKEN_LIMIT_GROWTH);
    }
  }

  private Reply call(Request request) {
    Request sent = request;
    if (tokenLimit > settings.maxTokens()) {
      sent = request.withMaxTokens(tokenLimit);
      addServerNote("the server cut a reply off, so the token limit was raised to " + tokenLimit);
    }
    try {
      Reply reply = model.reply(sent, cancellation);
      usage = usage.plus(reply.usage());
      reply.adjustments().forEach(this::addServerNote);
      // llama.cpp ignores the name that is asked for, and OpenAI resolves it to a dated one.
      if (!reply.model().isEmpty() && !reply.model().equals(settings.name())) {
        addServerNote("the server answered as " + reply.model());
      }
      return reply;
    } catch (ModelException e) {
      usage = usage.plus(new Usage(e.kind() == Kind.MODEL_FAILED ? 1 : 0, 0, 0, false));
      throw e;
    }
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= MAX_ECHO_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_ECHO_LENGTH)) + "...";
  }
}
