package wary.llm.prompts;

import java.util.List;
import wary.runtime.words.Bundled;
import wary.runtime.words.Worded;

/** The texts that Wary sends to models, each a file, and the values that each can ask for. */
public enum Prompt implements Worded {
  SCRIPT_STEPS("actions objects"),
  SCRIPT_STEPS_JSON("actions objects"),
  TRY_AGAIN("reason");

  private final String placeholders;

  Prompt(String placeholders) {
    this.placeholders = placeholders;
  }

  public String fileName() {
    return word().replace('_', '-') + ".txt";
  }

  public String builtIn() {
    return Bundled.text(Prompt.class, fileName());
  }

  List<String> placeholders() {
    return List.of(placeholders.split(" ", -1));
  }
}
