package wary.llm.scripts;

import wary.runtime.home.repair.Repairer;

/** How scripts are to be written and repaired. */
public record ScriptWishes(Examples examples, Repairer.Method repair) {
  public static final ScriptWishes USUAL = new ScriptWishes(Examples.NONE, Repairer.Method.SEARCH);
}
