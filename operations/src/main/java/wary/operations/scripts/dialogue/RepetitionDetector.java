package wary.operations.scripts.dialogue;

import java.util.List;

/** Finds where a model began to repeat itself, as small models do until they are stopped. */
final class RepetitionDetector {
  private static final int MAX_ROUND_LENGTH = 6;

  /** Doing a thing two or three times may be meant. */
  private static final int MIN_ROUNDS = 4;

  private RepetitionDetector() {}

  /**
   * Returns the items up to the end of the first round of a loop, or all of them if there is none.
   */
  static <T> List<T> untilLoop(List<T> items) {
    for (int start = 0; start < items.size(); start++) {
      for (int round = 1;
          round <= MAX_ROUND_LENGTH && start + MIN_ROUNDS * round <= items.size();
          round++) {
        if (items
            .subList(start, start + (MIN_ROUNDS - 1) * round)
            .equals(items.subList(start + round, start + MIN_ROUNDS * round))) {
          return items.subList(0, start + round);
        }
      }
    }
    return items;
  }
}
