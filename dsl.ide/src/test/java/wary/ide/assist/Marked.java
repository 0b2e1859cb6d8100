package wary.ide.assist;

import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.document.Input;
import wary.dsl.files.FileAccess;

/** A source in which {@code $0} marks the cursor. */
record Marked(Input input, int offset) {
  static Marked of(String text) {
    return new Marked(Input.ofText("test.wary", text.replace("$0", "")), text.indexOf("$0"));
  }

  Parsed parsed() {
    return Parsed.of(input, FileAccess.DISK);
  }

  Report report() {
    return new Checker().check(input);
  }
}
