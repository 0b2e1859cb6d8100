package wary.dsl.lowering;

import java.util.List;
import java.util.Optional;
import wary.dsl.diagnostics.Diagnostic;

/** A runtime record, or the errors that kept a declaration from becoming one. */
public record Lowered<T>(Optional<T> value, List<Diagnostic> errors) {
  static <T> Lowered<T> of(T value) {
    return new Lowered<>(Optional.of(value), List.of());
  }

  public static <T> Lowered<T> failed(List<Diagnostic> errors) {
    return new Lowered<>(Optional.empty(), errors);
  }
}
