package wary.operations.scripts.reading;

import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.words.Preposition;

/** One action that a clause asks for or forbids, on the things of one noun phrase. */
final class Command {
  /** This stands for PUTBACK or PUTIN, whichever the destination calls for. */
  static final String PUT = "PUT";

  /** This stands for every action, in a prohibition such as "leave the stove alone". */
  static final String ANY = "ANY";

  final Clause clause;
  final @Nullable Referent object;
  String action;
  boolean forbidden;

  /** Where the object goes, or where the action is done. */
  @Nullable Referent place;

  Preposition preposition = Preposition.TO;
  @Nullable Referent tool;

  /** Whether the place is an appliance that is then started. */
  boolean startsPlace;

  /** The action that a move comes to if no clause says where the thing goes, or "". */
  String withoutDestination = "";

  Command(Clause clause, String action, @Nullable Referent object) {
    this.clause = clause;
    this.action = action;
    this.object = object;
    forbidden = clause.negated;
  }

  boolean is(String actions) {
    return action.matches(actions);
  }

  boolean mayHold() {
    return withoutDestination.equals("GRAB");
  }

  boolean lacksDestination() {
    return is(PUT) && place == null;
  }

  void sendWith(Command other) {
    place = other.place;
    preposition = other.preposition;
  }
}
