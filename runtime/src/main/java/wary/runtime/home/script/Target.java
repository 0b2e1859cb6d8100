package wary.runtime.home.script;

import wary.runtime.words.Worded;

/** The simulator that a script is written for, which decides its actions. */
public enum Target implements Worded {
  SYMBOLIC,
  UNITY,
  AIST
}
