package wary.ide;

import wary.runtime.words.Worded;

/** The commands above each script. Each takes the document's URI and the script's name. */
enum ScriptCommand implements Worded {
  RUN("Run"),
  FIX("Fix"),
  GENERATE("Generate");

  private final String title;

  ScriptCommand(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  String id() {
    return "wary." + word();
  }
}
