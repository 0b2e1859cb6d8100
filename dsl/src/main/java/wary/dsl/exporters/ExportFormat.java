package wary.dsl.exporters;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.joint.Controller;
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
  BEHAVIORTREE("xml"),
  ROS_PATH("yaml"),
  VIRTUALHOME("txt");

  private final String extension;

  ExportFormat(String extension) {
    this.extension = extension;
  }

  public String extension() {
    return extension;
  }

  @Override
  public String word() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }

  public boolean supports(Answer.Kind kind) {
    return switch (this) {
      case JSON -> true;
      case VIRTUALHOME -> kind == Answer.Kind.SCRIPT;
      case ROS_PATH -> kind == Answer.Kind.PATH;
      case PYTHON -> kind != Answer.Kind.PATH;
      case SVG, MERMAID, SCXML, PROMELA, BEHAVIORTREE -> kind == Answer.Kind.PLAN;
    };
  }

  /** Returns the format that a word names, unless that is JSON, which gives no file's text. */
  public static Optional<ExportFormat> ofText(String word) {
    return LowerCaseEnum.parse(values(), word).filter(format -> format != JSON);
  }

  /** Holds a file's text, and what its user has to be told. */
  public record Written(String text, List<String> notes) {
    Written(String text) {
      this(text, List.of());
    }
  }

  /**
   * Writes an answer of a kind that this format supports. A diagram tolerates errors. JSON and
   * VirtualHome text are not written here.
   */
  public Written write(Answer answer) throws NotExportableException {
    return switch (this) {
      case SVG -> new Written(diagram(plan(answer), -1, Optional.empty(), true));
      case MERMAID -> new Written(MermaidGenerator.of(plan(answer).outline()));
      case SCXML -> new Written(ScxmlGenerator.of(ExportedMachines.simulated(plan(answer))));
      case PROMELA -> new Written(PromelaGenerator.of(ExportedMachines.simulated(plan(answer))));
      case PYTHON, BEHAVIORTREE -> program(answer);
      case ROS_PATH -> new Written(RosPathGenerator.of(validPath(answer)));
      case JSON, VIRTUALHOME -> throw new IllegalArgumentException();
    };
  }

  private Written program(Answer answer) throws NotExportableException {
    Controller controller = ExportedMachines.controller(answer);
    List<String> notes = ExportNotes.forFile(controller, answer);
    String text =
        this == PYTHON
            ? PythonGenerator.of(controller, answer.heading().kind().word(), notes)
            : BehaviorTreeGenerator.of(controller, notes);
    return new Written(text, ExportNotes.of(controller));
  }

  private static CheckedPlan plan(Answer answer) throws NotExportableException {
    if (answer instanceof CheckedPlan plan) {
      return plan;
    }
    throw ExportedMachines.refusal(answer);
  }

  private static CheckedPath validPath(Answer answer) throws NotExportableException {
    if (answer instanceof CheckedPath path && path.ok()) {
      return path;
    }
    throw ExportedMachines.refusal(answer);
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
}
