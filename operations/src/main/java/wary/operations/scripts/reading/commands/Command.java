package wary.operations.scripts.reading.commands;

import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.Referent;

/** One action that a clause asks for or forbids, on the things of one noun phrase. */
public final class Command {
  private final Clause clause;
  private final @Nullable Referent object;
  private String action;
  private boolean forbidden;
  private @Nullable Referent place;
  private Preposition preposition = Preposition.TO;
  private @Nullable Referent tool;
  private boolean startsPlace;
  private String withoutDestination = "";

  Command(Clause clause, String action, @Nullable Referent object) {
    this.clause = clause;
    this.action = action;
    this.object = object;
    forbidden = clause.isNegated();
  }

  /** Creates a command to put things somewhere, which the verb's meaning may add to. */
  static Command moving(Clause clause, Referent object, Meaning meaning) {
    Command command = new Command(clause, PUT, object);
    command.startsPlace = meaning.kind() == Meaning.Kind.PROCESS;
    command.withoutDestination = meaning.kind() == Meaning.Kind.BRING ? "GRAB" : meaning.action();
    return command;
  }

  public Clause clause() {
    return clause;
  }

  public @Nullable Referent object() {
    return object;
  }

  public String action() {
    return action;
  }

  void setAction(String action) {
    this.action = action;
  }

  /** Returns whether its action is one of these, which bars separate. */
  public boolean is(String actions) {
    return action.matches(actions);
  }

  public boolean isForbidden() {
    return forbidden;
  }

  /** Turns a prohibition into a request for another action. */
  void askInstead(String other) {
    action = other;
    forbidden = false;
  }

  /** Returns where the object goes, or where the action is done. */
  public @Nullable Referent place() {
    return place;
  }

  void setPlace(@Nullable Referent place) {
    this.place = place;
  }

  public Preposition preposition() {
    return preposition;
  }

  void setPreposition(Preposition preposition) {
    this.preposition = preposition;
  }

  void sendWith(Command other) {
    place = other.place;
    preposition = other.preposition;
  }

  public @Nullable Referent tool() {
    return tool;
  }

  void setTool(Referent tool) {
    this.tool = tool;
  }

  /** Returns whether the place is an appliance that is then started. */
  public boolean startsPlace() {
    return startsPlace;
  }

  /** Returns the action that a move comes to if no clause says where the thing goes, or "". */
  String withoutDestination() {
    return withoutDestination;
  }

  boolean mayHold() {
    return withoutDestination.equals("GRAB");
  }

  boolean delivers() {
    return is(PUT) && place != null;
  }

  boolean lacksDestination() {
    return is(PUT) && place == null;
  }
}
