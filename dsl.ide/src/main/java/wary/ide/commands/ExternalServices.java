package wary.ide.commands;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.ide.client.ClientConnection;
import wary.ide.client.WaryLanguageClient;
import wary.ide.client.WaryLanguageClient.Choices;
import wary.llm.model.ModelException;
import wary.llm.model.ModelSettings;
import wary.llm.model.Provider;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.model.Usage;
import wary.llm.prompts.Prompts;
import wary.llm.replies.TruncationDetector;
import wary.llm.session.ModelChoice;
import wary.llm.session.ModelSession;
import wary.runtime.home.simulator.ScriptExecutor;
import wary.runtime.unity.UnityExecutor;
import wary.runtime.unity.UnityExecutor.Playback;
import wary.runtime.work.Cancellation;
import wary.runtime.work.UserOption;

/** Opens the model and simulator that the user chose. An untrusted workspace gets neither. */
public final class ExternalServices {
  private static final String EDITOR_MODEL_PREFIX = "editor:";
  private static final Duration SIMULATOR_TIMEOUT = Duration.ofMinutes(10);
  private static final int CHARACTERS_PER_TOKEN = 4;

  private final ClientConnection editor;
  private final Supplier<Optional<ModelSession>> defaultModel;

  public ExternalServices(ClientConnection editor, Supplier<Optional<ModelSession>> defaultModel) {
    this.editor = editor;
    this.defaultModel = defaultModel;
  }

  Choices choices(Cancellation cancellation) {
    if (!editor.settings().choosesModel() || !editor.settings().trusted()) {
      return Choices.NONE;
    }
    return Objects.requireNonNullElse(await(editor.client().choices(), cancellation), Choices.NONE);
  }

  /** Returns null to work offline, which the user chooses with the empty name. */
  @Nullable ModelSession model(Choices choices) {
    String name = choices.model();
    if (!editor.settings().trusted() || "".equals(name)) {
      return null;
    } else if (name == null && choices.maxTokens() == null && choices.timeoutSeconds() == null) {
      return defaultModel.get().orElse(null);
    } else if (name == null) {
      // The user's limits also hold for a model that the environment names.
      Choices limits =
          new Choices(null, null, null, null, choices.maxTokens(), choices.timeoutSeconds(), null);
      return ModelSession.open(limits, System.getenv()).or(defaultModel).orElse(null);
    } else if (name.startsWith(EDITOR_MODEL_PREFIX)) {
      return new ModelSession(
          (request, cancellation) ->
              chat(name.substring(EDITOR_MODEL_PREFIX.length()), request, cancellation),
          new ModelSettings(name, 0, ModelSettings.defaults(name).maxTokens(), null, false),
          new Prompts(null),
          ModelChoice.DEFAULT_ATTEMPTS);
    }
    Map<String, String> environment = new HashMap<>(System.getenv());
    if (choices.key() != null) {
      // The key was stored for one address, and the environment must not send it to another.
      environment.remove("WARY_BASE_URL");
      environment.put(Provider.of(name).keyVariable(), choices.key());
    }
    return ModelSession.open(choices, environment).orElse(null);
  }

  static @Nullable ScriptExecutor simulator(Choices choices, EditorCommand command) {
    String url = choices.simulator();
    if (url == null || url.isBlank()) {
      return null;
    }
    Playback playback = command == EditorCommand.RUN ? Playback.RUN : Playback.NONE;
    return new UnityExecutor(url, SIMULATOR_TIMEOUT, null, null, playback);
  }

  String whyOffline() {
    return editor.settings().trusted()
        ? " (offline: no model is set)"
        : " (offline: this workspace is not trusted)";
  }

  private Reply chat(String model, Request request, Cancellation cancellation) {
    if (request.photo() != null) {
      throw new ModelException(
          ModelException.Kind.BAD_SETUP,
          "Wary cannot send a photo to the editor's own model "
              + model
              + ", so it sent nothing; a photo needs a vision model at OpenAI, Anthropic, Ollama or a compatible server",
          UserOption.MODEL);
    }
    List<String> turns = new ArrayList<>(request.turns());
    turns.set(0, request.instructions() + "\n\n" + turns.get(0));
    String text =
        Objects.requireNonNullElse(
            await(editor.client().chat(new WaryLanguageClient.Chat(model, turns)), cancellation),
            "");
    // The text comes without a stop reason, so an open bracket counts as a cut-off reply.
    if (TruncationDetector.isLeftOpen(text)) {
      throw new ModelException(
          ModelException.Kind.REPLY_CUT_OFF,
          "the model " + model + " gave a reply that was cut off: a bracket or a fence is open");
    }
    int sent = String.join("", turns).length();
    Usage estimate =
        new Usage(1, sent / CHARACTERS_PER_TOKEN, text.length() / CHARACTERS_PER_TOKEN, true);
    return new Reply(text, Reply.Ending.FINISHED, estimate, List.of(), model);
  }

  private static <T> @Nullable T await(CompletableFuture<T> response, Cancellation cancellation) {
    try {
      while (true) {
        cancellation.check();
        try {
          return response.get(100, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          // The loop checks again whether the command was cancelled.
        }
      }
    } catch (ExecutionException | InterruptedException e) {
      throw new ModelException(
          ModelException.Kind.MODEL_FAILED,
          String.valueOf(Throwables.getRootCause(e).getMessage()));
    } finally {
      response.cancel(false);
    }
  }
}
