package wary.operations.drafting;

import wary.dsl.validation.report.Report;
import wary.runtime.plans.machine.Scenario;

/** What a scenario lacks that a model can draft. */
public record DraftNeeds(boolean description, boolean rules) {
  /** The rules that a scenario includes say nothing of what its photograph shows. */
  public static DraftNeeds of(Report.DeclaredScenario declared) {
    Scenario scenario = declared.resolved().scenario();
    boolean described = !scenario.description().isBlank();
    return declared.photo() == null
        ? new DraftNeeds(false, described && scenario.rules().isEmpty())
        : new DraftNeeds(!described, !declared.hasOwnRules());
  }

  public boolean any() {
    return description || rules;
  }
}
