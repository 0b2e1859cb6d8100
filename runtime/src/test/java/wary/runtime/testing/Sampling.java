package wary.runtime.testing;

import java.util.List;
import java.util.stream.IntStream;

/** Says how many of their cases the slowest tests try. With -Dwary.every=1 they try them all. */
public final class Sampling {
  public static final int EVERY = Integer.getInteger("wary.every", 8);

  private Sampling() {}

  public static <T> List<T> of(List<T> cases) {
    return IntStream.range(0, cases.size())
        .filter(index -> index % EVERY == 0)
        .mapToObj(cases::get)
        .toList();
  }
}
