package wary.bench.eai.evaluator;

/** The two ways in which each answer is judged. */
public enum Rules {
  /** Those of the benchmark's evaluator, faults included. */
  OFFICIAL,
  /** The same without those faults. The manual lists each difference. */
  CORRECTED
}
