package wary.runtime.home.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Outcome;
import wary.runtime.home.world.Changes;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Senses;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.Whereabouts;

/** Says what one step changed, leaving out the graph's book-keeping. */
public final class Narration {
  private final HouseState before;
  private final HouseState after;
  private final Thing me;

  private Narration(HouseState before, HouseState after) {
    this.before = before;
    this.after = after;
    me = after.me();
  }

  /** Short phrases, such as "holds the milk". None when nothing changed that a person would see. */
  public static List<String> ofStep(Script script, Outcome outcome, int index) {
    Narration narration =
        new Narration(outcome.states().get(index), outcome.states().get(index + 1));
    Step step = script.steps().get(index);
    List<String> phrases = new ArrayList<>();
    if (ActionTable.of(script.task().target()).find(step.verb()).orElseThrow().binds()) {
      Ref ref = step.objects().get(0);
      Thing goal = outcome.binding().get(ref);
      phrases.add(
          narration.arrival(
              goal == null
                  ? ref.candidates(script.task().house(), script.task().numbering()).get(0)
                  : goal));
    }
    phrases.addAll(narration.changes());
    return phrases;
  }

  private String arrival(Thing goal) {
    Optional<Thing> room = Senses.room(after, me);
    if (goal.isRoom()) {
      return "in " + goal;
    }
    return room.filter(entered -> !room.equals(Senses.room(before, me)))
            .map(entered -> "in " + entered + ", ")
            .orElse("")
        + "at "
        + goal;
  }

  private List<String> changes() {
    Changes changes = Changes.between(before, after);
    List<String> phrases = new ArrayList<>();
    if (Senses.down(before) && !Senses.down(after)) {
      phrases.add("standing");
    }
    for (Changes.ThingState gained : changes.statesAdded()) {
      phrases.add(
          gained.thing().equals(me)
              ? gained.state().phrase() + seat()
              : gained.thing() + " is " + gained.state().phrase());
    }
    changes.edgesAdded().forEach(edge -> added(edge).ifPresent(phrases::add));
    for (Edge edge : changes.edgesRemoved()) {
      if (edge.relation() == Relation.ON && edge.to().equals(me)) {
        phrases.add("no longer wears " + edge.from());
      }
    }
    for (Thing thing : Senses.held(before)) {
      if (!Senses.holds(after, thing) && phrases.isEmpty()) {
        phrases.add("lets go of " + thing);
      }
    }
    return phrases;
  }

  private String seat() {
    return Whereabouts.supports(after, me).stream()
        .findFirst()
        .map(seat -> " on " + seat)
        .orElse("");
  }

  private Optional<String> added(Edge edge) {
    boolean mine = edge.from().equals(me);
    return Optional.ofNullable(
        switch (edge.relation()) {
          case HOLDS_RH -> "holds " + edge.to() + " in the right hand";
          case HOLDS_LH -> "holds " + edge.to() + " in the left hand";
          case FACING -> "facing " + edge.to();
          case ON ->
              mine
                  ? null
                  : edge.to().equals(me)
                      ? "wears " + edge.from()
                      : edge.from() + " is on " + edge.to();
          case INSIDE -> mine || edge.to().isRoom() ? null : edge.from() + " is in " + edge.to();
          case CLOSE, BETWEEN, SITTING -> null;
        });
  }
}
