package wary.operations.scripts;
import wary.runtime.work.Cancellation;
import wary.operations.scripts.reading.Gap;
import java.util.List;
import wary.operations.editing.Proposal;
import wary.operations.editing.ProposedContent;
import wary.runtime.home.script.Script;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.planning.StepNamer;
import java.util.stream.Stream;
import wary.operations.scripts.reading.TaskReading;

/** Writes a script with no model. The description becomes conditions, and the steps must meet them. */
final class ReadingGenerator {
  private final ScriptGenerationOptions options;

  ReadingGenerator(ScriptGenerationOptions options) {
    this.options = options;
  }

  Proposal propose(Script.Task task, TaskReading reading, Cancellation cancellation) {
    Script.Task full = task.withExpectations(Stream.concat(task.expectations().stream(), reading.conditions().stream()).distinct().toList());
    ScriptRepair repair = ScriptRepairer.repair(new Script(full, StepNamer.name(full, reading.steps())), options.repair(), cancellation);
    List<String> leftOut = reading.gaps().stream().map(Gap::message).toList();
    Proposal proposal = Proposal.of(new ProposedContent.Steps(repair, reading.conditions(), leftOut), reading.notes());
    if (!leftOut.isEmpty()) {
      return proposal.withRefusal(new Proposal.Refusal(reading.gaps().get(0).reason().code(), String.join("; ", leftOut)));
    }
    return repair.steps().isEmpty() && repair.searchFailure() == null ? ScriptGenerator.withNoSteps(full, reading.conditions(), cancellation) : proposal.withRefusal(Proposal.of(repair, List.of()).refusal());
  }
}
