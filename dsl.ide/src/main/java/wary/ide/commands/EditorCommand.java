package wary.ide.commands;

import java.util.Arrays;
import java.util.List;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;
import wary.runtime.text.English;
import wary.runtime.text.LowerCaseEnum;

/** The commands for an answer or a scenario. Each takes the document's URI and that name. */
public enum EditorCommand implements LowerCaseEnum {
  RUN("Run"),
  VERIFY("Verify"),
  FIX("Fix"),
  GENERATE("Generate"),
  JUDGE("Judge"),
  DRAFT("Draft"),
  EXPORT("Export");

  private final String title;

  EditorCommand(String title) {
    this.title = title;
  }

  /** Returns the command, or throws the protocol's error for invalid parameters. */
  public static EditorCommand withId(@Nullable String id) {
    return Arrays.stream(values())
        .filter(known -> known.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new ResponseErrorException(
                    new ResponseError(
                        ResponseErrorCode.InvalidParams, "there is no command " + id, null)));
  }

  public String title() {
    return title;
  }

  public String id() {
    return "wary." + word();
  }

  /** Returns whether it may call a model, so that a second call would cost the user twice. */
  public boolean mayCallModel() {
    return this == FIX || this == GENERATE || this == JUDGE || this == DRAFT;
  }

  boolean appliesTo(String kind) {
    return kinds().contains(kind);
  }

  String suitedKinds() {
    return English.either(kinds());
  }

  String refusalOf(String name, String kind) {
    return title + " is for a " + suitedKinds() + ", and " + name + " is a " + kind;
  }

  private List<String> kinds() {
    return switch (this) {
      case RUN, FIX, GENERATE, EXPORT -> List.of("script", "path", "plan");
      case VERIFY, JUDGE -> List.of("plan");
      case DRAFT -> List.of("scenario");
    };
  }
}
