package wary.dsl.exporters;

import java.util.Optional;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Run;
import wary.runtime.text.LowerCaseEnum;

/** Lists the formats that an answer can be written in. */
public enum ExportFormat implements LowerCaseEnum {
  JSON("json"),
  SVG("svg"),
  MERMAID("mmd"),
  SCXML("scxml"),
  PYTHON("py"),
  PROMELA("pml"),
  VIRTUALHOME("txt");

  private final String extension;

  ExportFormat(String extension) {
    this.extension = extension;
  }

  public String extension() {
    return extension;
  }

  public boolean supports(Answer.Kind kind) {
    return this == JSON || kind == (this == VIRTUALHOME ? Answer.Kind.SCRIPT : Answer.Kind.PLAN);
  }

  /** Writes a plan in a format other than JSON or VirtualHome. A diagram tolerates errors. */
  public String write(CheckedPlan plan) throws NotExportableException {
    return switch (this) {
      case SVG -> diagram(plan, -1, Optional.empty(), true);
      case MERMAID -> MermaidGenerator.of(plan.outline());
      case SCXML -> ScxmlGenerator.of(machine(plan));
      case PYTHON -> PythonGenerator.of(machine(plan));
      case PROMELA -> PromelaGenerator.of(machine(plan));
      case JSON, VIRTUALHOME -> throw new IllegalArgumentException();
    };
  }

  /** Draws a plan as SVG, with a run or else its first counterexample. The state may be -1. */
  public static String diagram(CheckedPlan plan, int current, Optional<Run> run, boolean captioned)
      throws NotExportableException {
    if (plan.outline().states().stream().mapToInt(state -> 1 + state.transitions().size()).sum()
        > StateDiagram.MAX_PARTS) {
      throw new NotExportableException(
          "it has more than "
              + StateDiagram.MAX_PARTS
              + " states and transitions, too many to draw");
    }
    return StateDiagram.of(plan, current, run, captioned);
  }

  private static StateMachine machine(CheckedPlan plan) throws NotExportableException {
    if (plan.explored() == null) {
      throw new NotExportableException("it is " + plan.summary());
    }
    if (plan.explored().machine().runsScripts()) {
      throw new NotExportableException(
          "it runs scripts, and that format has no house to run them in");
    }
    return plan.explored().machine();
  }
}
