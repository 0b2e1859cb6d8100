package wary.runtime.plans.verify;

/**
 * Bounds one exploration.
 *
 * @param work the most tests of a fact
 * @param heapBytes the memory that the search must stay well within
 */
record SearchLimits(int ticks, long work, long heapBytes) {
  /** Very large ticks reach one of these limits first: tests of facts, or words of keys. */
  private static final int WORK_PER_TICK = 2000;

  private static final int WORDS_PER_TICK = 4;
  private static final int MAX_EDGES_KEPT = 24_000_000;

  /* A growing table has its old and its new array at once, and the searches add lists. */
  private static final int BYTES_PER_WORD = 24;
  private static final int BYTES_PER_TICK = 100;
  private static final int BYTES_PER_EDGE = 10;

  static SearchLimits of(int ticks) {
    long work = (long) WORK_PER_TICK * Math.max(ticks, Verifier.INTERACTIVE_TICK_LIMIT);
    return new SearchLimits(ticks, work, Runtime.getRuntime().maxMemory());
  }

  /** Returns the most keys of this size that a table may hold. */
  int capacity(int words) {
    return (int) Math.min(asked(words), fitting(words));
  }

  boolean isBoundByMemory(int words) {
    return fitting(words) < asked(words);
  }

  private long asked(int words) {
    return Math.min(
        ticks, (long) WORDS_PER_TICK * Math.max(ticks, Verifier.INTERACTIVE_TICK_LIMIT) / words);
  }

  private long fitting(int words) {
    return heapBytes / 3 / ((long) BYTES_PER_WORD * words + BYTES_PER_TICK);
  }

  /** Edges beyond this number are not stored, but are computed when they are needed. */
  int edgesKept() {
    return (int) Math.min(MAX_EDGES_KEPT, heapBytes / 2 / BYTES_PER_EDGE);
  }
}
