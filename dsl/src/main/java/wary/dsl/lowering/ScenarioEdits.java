package wary.dsl.lowering;

import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.document.Spans;
import wary.dsl.edits.BlockEdits;
import wary.dsl.model.Declaration;
import wary.dsl.model.Scenario;
import wary.runtime.text.SourceText;

/** Builds the quick fixes that add a clause to a scenario. */
public final class ScenarioEdits {
  private ScenarioEdits() {}

  /** Returns null if the scenario is not in the user's file, since a fix edits only one file. */
  public static @Nullable QuickFix adding(String clause, Scenario scenario, Declaration user) {
    if (!scenario.eContainer().equals(user.eContainer())) {
      return null;
    }
    SourceText text = new SourceText(NodeModelUtils.getNode(scenario).getRootNode().getText());
    return new QuickFix(
        QuickFix.Kind.DECLARE,
        "add '" + clause + "' to " + scenario.getName(),
        BlockEdits.append(text, Spans.of(scenario), clause));
  }
}
