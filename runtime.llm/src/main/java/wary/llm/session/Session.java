package wary.llm.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.llm.model.Connection;
import wary.llm.model.LanguageModel;
import wary.llm.model.ModelException;
import wary.llm.model.ModelServer;
import wary.llm.model.ModelSettings;
import wary.llm.model.Provider;
import wary.llm.prompts.Prompts;
import wary.llm.tape.Recorder;
import wary.llm.tape.Tape;
import wary.runtime.work.Cancellation;

/** One command's access to its model, with its prompts, budget and tapes. Every loop shares it. */
public final class Session implements AutoCloseable {
  private final ModelSettings settings;
  private final Prompts prompts;
  private final int attempts;
  private final List<Recorder> recorders = new ArrayList<>();
  private LanguageModel model;

  public Session(LanguageModel model, ModelSettings settings, Prompts prompts, int attempts) {
    this.model = model;
    this.settings = settings;
    this.prompts = prompts;
    this.attempts = attempts;
  }

  /**
   * Empty when neither a model nor a tape is named. Makes no call.
   *
   * @throws ModelException when the choice is malformed or incomplete
   */
  public static Optional<Session> open(ModelChoice choice, Map<String, String> environment) {
    Path replayed = choice.replayFrom();
    String named =
        replayed == null ? orVariable(choice.model(), environment, "WARY_MODEL") : choice.model();
    if (choice.recordTo() != null && (replayed != null || named == null)) {
      throw ModelException.badSetup("--record needs a model to call, and cannot go with --replay");
    }
    if (replayed == null && named == null) {
      return Optional.empty();
    }
    String folder = orVariable(null, environment, "WARY_PROMPTS");
    Prompts prompts =
        new Prompts(
            choice.prompts() == null && folder != null ? Path.of(folder) : choice.prompts());
    Session session =
        replayed == null
            ? live(choice, Objects.requireNonNull(named), prompts, environment)
            : replaying(choice, replayed, prompts);
    Optional.ofNullable(choice.recordTo()).ifPresent(session::recordTo);
    session.model = new Allowance(session.model, choice.maxCalls(), choice.maxTotalTokens());
    return Optional.of(session);
  }

  private static Session live(
      ModelChoice choice, String named, Prompts prompts, Map<String, String> environment) {
    ModelSettings settings = choice.settingsOver(ModelSettings.defaults(named));
    Connection connection =
        new Connection(
            Provider.of(named).address(orVariable(choice.baseUrl(), environment, "WARY_BASE_URL")),
            choice.timeout(),
            choice.retries(),
            environment);
    return new Session(new ModelServer(settings, connection), settings, prompts, choice.attempts());
  }

  /** The tape gives the model and the settings that the user leaves out. */
  private static Session replaying(ModelChoice choice, Path file, Prompts prompts) {
    Tape tape = Tape.at(file);
    ModelSettings settings =
        choice.settingsOver(
            tape.settings(choice.model())
                .orElse(
                    ModelSettings.defaults(
                        Objects.requireNonNullElse(choice.model(), "any model"))));
    return new Session(tape.replay(settings), settings, prompts, choice.attempts());
  }

  private static @Nullable String orVariable(
      @Nullable String given, Map<String, String> environment, String variable) {
    String value = (given == null ? environment.getOrDefault(variable, "") : given).strip();
    return value.isEmpty() ? null : value;
  }

  /**
   * From now on, replies on the earlier tapes are not paid for again, and new ones go to this tape.
   */
  public void resume(List<Path> earlier, Path tape) {
    Tape paidFor = Tape.read(earlier);
    recordTo(tape);
    model = paidFor.before(model, settings);
  }

  private void recordTo(Path tape) {
    Recorder recorder = new Recorder(model, settings, tape);
    recorders.add(recorder);
    model = recorder;
  }

  public ModelSettings settings() {
    return settings;
  }

  public Prompts prompts() {
    return prompts;
  }

  public int attempts() {
    return attempts;
  }

  /**
   * The calls for one result.
   *
   * @param seed a trial's own, or null for that of the settings
   */
  public Dialogue dialogue(@Nullable Integer seed, Cancellation cancellation) {
    return new Dialogue(
        model, settings, prompts, attempts, seed == null ? settings.seed() : seed, cancellation);
  }

  @Override
  public void close() {
    for (Recorder recorder : recorders) {
      try {
        recorder.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
