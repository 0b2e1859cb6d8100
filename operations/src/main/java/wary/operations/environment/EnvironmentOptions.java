package wary.operations.environment;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.runtime.home.script.Numbering;

/**
 * What to open.
 *
 * @param given conditions that are made to hold before step 1, each as it stands after {@code
 *     given}
 * @param expect the goals, each as it stands after {@code expect}
 * @param numbering null to have it guessed
 */
public record EnvironmentOptions(
    Source source, List<String> given, List<String> expect, @Nullable Numbering numbering) {
  /** Where the house comes from. */
  public sealed interface Source {}

  /** A built-in house, which is the Apartment. */
  public record Named(String name) implements Source {}

  /** A VirtualHome graph as JSON, and what to call it in messages. */
  public record Graph(String name, String json) implements Source {}

  /**
   * A scenario or a house of a Wary document.
   *
   * @param name null for the document's only scenario or, if it has none, its only house
   */
  public record Declared(SourceDocument document, @Nullable String name) implements Source {}

  public static EnvironmentOptions of(Source source) {
    return new EnvironmentOptions(source, List.of(), List.of(), null);
  }
}
