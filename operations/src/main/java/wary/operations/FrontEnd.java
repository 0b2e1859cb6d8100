package wary.operations;

import org.jspecify.annotations.Nullable;
import wary.runtime.work.UserOption;

/** What an operation needs of the program that the user is talking to. */
public interface FrontEnd {
  /** A front end for programs, which has no options to point to and shows nothing. */
  FrontEnd SILENT = new FrontEnd() {};

  /** Says how the user changes an option in this front end, or returns null if it cannot be. */
  default @Nullable String adviceOn(UserOption option) {
    return null;
  }

  /** Shows something that the user should know, and that belongs to no one result. */
  default void notice(String message) {}

  /** Shows how far a long piece of work has come. Each message outdates the one before. */
  default void progress(String message) {}

  /** Returns a message from below, with this front end's advice after it. */
  default String advise(String message, @Nullable UserOption option) {
    String advice = option == null ? null : adviceOn(option);
    return advice == null ? message : message + "; " + advice;
  }
}
