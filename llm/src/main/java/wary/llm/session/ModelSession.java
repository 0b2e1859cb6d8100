package wary.llm.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.llm.model.LanguageModel;
import wary.llm.model.ModelException;
import wary.llm.model.ModelSettings;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.prompts.Prompts;
import wary.llm.tape.ReplySource;
import wary.llm.tape.Tape;
import wary.llm.tape.TapeRecorder;
import wary.runtime.work.Cancellation;

/** One command's access to its model, with its prompts, budget and tapes. Every loop shares it. */
public final class ModelSession implements AutoCloseable {
  private final ModelSettings settings;
  private final int attempts;
  private final Shared shared;
  private Prompts prompts;
  private @Nullable Tape replayedTape;
  private ReplySource model;

  /** What a session shares with its companions. Each layer goes around each of their models. */
  private record Shared(
      ModelSource models,
      List<ModelSession> members,
      List<BiFunction<ReplySource, ModelSettings, ReplySource>> layers,
      List<TapeRecorder> recorders) {
    Shared(ModelSource models) {
      this(models, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
  }

  /** Opens a session on a given model, which also answers for every companion. */
  public ModelSession(LanguageModel model, ModelSettings settings, Prompts prompts, int attempts) {
    this(new Shared(ModelSource.fixed(model, settings)), null, null, prompts, attempts);
  }

  private ModelSession(
      Shared shared,
      @Nullable String name,
      @Nullable String baseUrl,
      Prompts prompts,
      int attempts) {
    this.shared = shared;
    this.prompts = prompts;
    this.attempts = attempts;
    ModelSource.Found found = shared.models.find(name, baseUrl);
    model = found.model();
    settings = found.settings();
    shared.layers.forEach(layer -> model = layer.apply(model, settings));
    shared.members.add(this);
  }

  /**
   * Opens a session without making a call. Returns empty if no model and no tape is named.
   *
   * @throws ModelException when the choice is malformed or incomplete
   */
  public static Optional<ModelSession> open(ModelChoice choice, Map<String, String> environment) {
    Path replayed = choice.replayFrom();
    String named =
        replayed == null ? orVariable(choice.model(), environment, "WARY_MODEL") : choice.model();
    if (choice.recordTo() != null && (replayed != null || named == null)) {
      throw ModelException.badSetup("recording needs a model to call, and cannot go with a replay");
    }
    if (replayed == null && named == null) {
      return Optional.empty();
    }
    String folder = orVariable(null, environment, "WARY_PROMPTS");
    Prompts prompts =
        new Prompts(
            choice.prompts() == null && folder != null ? Path.of(folder) : choice.prompts());
    Tape tape = replayed == null ? null : Tape.at(replayed);
    ModelSource models =
        tape == null
            ? ModelSource.live(
                choice,
                Objects.requireNonNull(named),
                orVariable(choice.baseUrl(), environment, "WARY_BASE_URL"),
                environment)
            : ModelSource.onTape(choice, tape, prompts);
    ModelSession session =
        new ModelSession(new Shared(models), named, null, prompts, choice.attempts());
    session.replayedTape = tape;
    Optional.ofNullable(choice.recordTo()).ifPresent(session::recordTo);
    ModelBudget budget = new ModelBudget(choice.maxCalls(), choice.maxTotalTokens());
    session.addLayer((inner, used) -> budget.around(inner));
    return Optional.of(session);
  }

  /** Returns a session on another model, with the same tapes and budget. It closes with this. */
  public ModelSession companion(String name, @Nullable String baseUrl) {
    return shared.members.stream()
        .filter(member -> baseUrl == null && member.settings.model().equals(name))
        .findFirst()
        .orElseGet(() -> new ModelSession(shared, name, baseUrl, prompts, attempts));
  }

  /** Tells the observer of each exchange from now on. */
  public void observe(BiConsumer<Request, Reply> observer) {
    addLayer(
        (inner, used) ->
            (request, topic, cancellation) -> {
              Reply reply = inner.reply(request, topic, cancellation);
              observer.accept(request, reply);
              return reply;
            });
  }

  private void addLayer(BiFunction<ReplySource, ModelSettings, ReplySource> layer) {
    shared.layers.add(layer);
    shared.members.forEach(member -> member.model = layer.apply(member.model, member.settings));
  }

  private static @Nullable String orVariable(
      @Nullable String given, Map<String, String> environment, String variable) {
    String value = (given == null ? environment.getOrDefault(variable, "") : given).strip();
    return value.isEmpty() ? null : value;
  }

  /** Reuses the replies on the earlier tapes, and records new ones to this tape. */
  public void resume(List<Path> earlier, Path tape) {
    Tape paidFor = Tape.read(earlier);
    recordTo(tape);
    addLayer((inner, used) -> paidFor.before(inner, used, prompts));
  }

  /** Changes the prompts of this session and its companions, before any dialogue has begun. */
  public void usePrompts(Prompts other) {
    shared.members.forEach(member -> member.prompts = other);
  }

  /** Makes each later call fail while the supplier gives a reason. */
  public void stopWhen(Supplier<Optional<ModelException>> reason) {
    addLayer(
        (inner, used) ->
            (request, topic, cancellation) -> {
              Optional<ModelException> stop = reason.get();
              if (stop.isPresent()) {
                throw stop.get();
              }
              return inner.reply(request, topic, cancellation);
            });
  }

  private void recordTo(Path tape) {
    TapeRecorder recorder = new TapeRecorder(tape);
    shared.recorders.add(recorder);
    addLayer(recorder::around);
  }

  /** Returns whether the replies come from a tape that has no request of that kind. */
  public boolean replaysTapeWithout(String kind) {
    return replayedTape != null && !replayedTape.hasTopic(kind);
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
   * Begins the calls for one result.
   *
   * @param topic lets a tape answer after the wording has changed
   * @param seed a trial's own, or null for that of the settings
   */
  public Dialogue dialogue(CurrentTopic topic, @Nullable Integer seed, Cancellation cancellation) {
    return new Dialogue(
        topic.asking(model, prompts),
        settings,
        prompts,
        attempts,
        seed == null ? settings.seed() : seed,
        cancellation);
  }

  /**
   * Closes the tapes.
   *
   * @throws ModelException if one lacks an exchange, which may have been the command's last
   */
  @Override
  public void close() {
    for (TapeRecorder recorder : shared.recorders) {
      try {
        recorder.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    shared.recorders.forEach(TapeRecorder::requireWritable);
  }
}
