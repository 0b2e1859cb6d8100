package wary.dsl.diagnostics;

import wary.runtime.words.Worded;

/** How much a diagnostic matters. */
public enum Severity implements Worded {
  ERROR,
  WARNING,
  INFO,
  HINT
}
