package wary.operations.scripts.reading.referents;

/** Names the actions that a request can ask for, and that stand for several of the simulator's. */
public final class GenericActions {
  /** This stands for PUTBACK or PUTIN, whichever the destination calls for. */
  public static final String PUT = "PUT";

  /** This stands for every action, in a prohibition such as "leave the stove alone". */
  public static final String ANY = "ANY";

  private GenericActions() {}
}
