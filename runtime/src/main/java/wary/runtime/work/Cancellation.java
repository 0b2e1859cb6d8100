package wary.runtime.work;

import java.util.concurrent.CancellationException;

/** Lets a caller stop long work. Engines ask in every loop. */
@FunctionalInterface
public interface Cancellation {
  Cancellation NEVER = () -> false;

  boolean requested();

  /** Throws {@link CancellationException} once a stop was requested. */
  default void check() {
    if (requested()) {
      throw new CancellationException();
    }
  }
}
