package wary.runtime.home.world;

import wary.runtime.words.Worded;

/** The label of an edge from one thing to another. */
public enum Relation implements Worded {
  ON,
  INSIDE,
  BETWEEN,
  CLOSE,
  FACING,
  HOLDS_RH,
  HOLDS_LH,
  SITTING
}
