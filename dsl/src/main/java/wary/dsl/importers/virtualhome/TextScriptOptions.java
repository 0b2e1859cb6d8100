package wary.dsl.importers.virtualhome;

import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.House;

/**
 * Holds what a VirtualHome text file cannot say about itself.
 *
 * @param start the house just before step 1
 * @param numbering null to have it guessed
 * @param description null to take the one in the text's header
 */
public record TextScriptOptions(
    StartState start, @Nullable Numbering numbering, Target target, @Nullable String description) {
  public TextScriptOptions(House house, @Nullable Numbering numbering, Target target) {
    this(StartState.of(house), numbering, target, null);
  }

  public TextScriptOptions withDescription(String other) {
    return new TextScriptOptions(start, numbering, target, other);
  }

  public TextScriptOptions withStart(StartState other) {
    return new TextScriptOptions(other, numbering, target, description);
  }

  public House house() {
    return start.state().house();
  }
}
