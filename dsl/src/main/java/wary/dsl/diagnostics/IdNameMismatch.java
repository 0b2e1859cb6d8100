package wary.dsl.diagnostics;

import wary.dsl.text.Span;
import wary.runtime.home.script.Ref;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;

/** A node id that belongs to something other than the name before it. */
public final class IdNameMismatch {
  public static final Code CODE =
      new Code(
          "id-name-mismatch",
          Severity.WARNING,
          "A node id belongs to another class than the name before it. The simulator goes by the id.");

  private IdNameMismatch() {}

  public static Diagnostic at(Span span, House house, Ref ref, Thing node) {
    String namesake =
        house.named(ref.name()).stream()
            .findFirst()
            .map(thing -> "; " + thing + " is node " + thing.id())
            .orElse("");
    return CODE.at(
        span,
        "node "
            + node.id()
            + " is "
            + node
            + ", not a <"
            + ref.name()
            + ">, and the step goes by the id"
            + namesake);
  }
}
