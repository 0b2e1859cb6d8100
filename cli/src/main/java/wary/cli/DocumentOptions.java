package wary.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wary.dsl.files.GraphCache;
import wary.dsl.files.UnreadableException;
import wary.dsl.lowering.Apartment;
import wary.dsl.source.PlainOptions;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Target;

/** The options of every command that reads documents. */
final class DocumentOptions {
  /** How results are printed. */
  enum Format {
    TEXT,
    JSON,
    SARIF
  }

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A .wary or VirtualHome .txt file, a folder, or - for standard input.")
  List<String> paths = List.of();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default) or json; check also has sarif.")
  Format format = Format.TEXT;

  @Option(names = "--only", paramLabel = "NAME", description = "Looks at this declaration alone.")
  @Nullable String only;

  @Option(
      names = "--house",
      paramLabel = "FILE.json",
      description = "For .txt files: a VirtualHome graph. The default is the built-in Apartment.")
  String house = "Apartment";

  @Option(
      names = "--numbering",
      paramLabel = "KIND",
      description =
          "For .txt files: instances or ids. The default is ids if every number names a node of its class.")
  @Nullable Numbering numbering;

  @Option(
      names = "--target",
      paramLabel = "TARGET",
      description = "For .txt files: symbolic (the default), unity or aist.")
  Target target = Target.SYMBOLIC;

  boolean saysAnythingOfPlainText() {
    return !house.equals("Apartment") || numbering != null || target != Target.SYMBOLIC;
  }

  PlainOptions plain(GraphCache graphs) {
    try {
      return new PlainOptions(
          house.equals("Apartment") ? Apartment.house() : graphs.house(Inputs.path(house)),
          numbering,
          target);
    } catch (UnreadableException e) {
      throw new UsageException("cannot read the house " + house + ": " + e.getMessage());
    }
  }
}
