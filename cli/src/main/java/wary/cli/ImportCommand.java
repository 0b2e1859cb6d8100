package wary.cli;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wary.dsl.files.UnreadableException;
import wary.dsl.python.NotImportableException;
import wary.dsl.python.PythonImport;
import wary.dsl.source.PlanText;
import wary.llm.paths.TrajectoryImport;
import wary.runtime.words.English;

/** {@code wary import}. */
@Command(
    name = "import",
    description =
        "Prints a Python state machine or a JSON trajectory, or a reply that has one, as Wary. Nothing is run.")
final class ImportCommand implements Callable<Integer> {
  private static final Pattern STEP = Pattern.compile("\\[\\w++]\\h*+<");
  private static final Pattern LIST_OF_POINTS =
      Pattern.compile("(?i)^\\s*+[{\\[]|\\[\\s*+[\\[(]\\s*+-?\\d|trajectory");

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "A file, or - for standard input.")
  List<String> files = List.of();

  private final Terminal terminal;
  private final Set<String> names = new HashSet<>();
  private final Set<String> verbs = new HashSet<>();

  ImportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Status status = Status.WELL;
    for (String file : files) {
      try {
        String text = convert(file, Inputs.load(file, terminal.in()));
        terminal.out().print((names.size() > 1 ? "\n" : "") + Terminal.printable(text));
      } catch (UnreadableException e) {
        terminal.notice("cannot read " + file + ": " + e.getMessage());
        status = Status.FAILED;
      } catch (NotImportableException e) {
        terminal.notice("cannot import " + file + ": " + e.getMessage());
        status = status.worst(Status.NOT_OK);
      }
    }
    return status.code();
  }

  private String convert(String file, Inputs.Loaded loaded) throws NotImportableException {
    String text = loaded.input().text();
    if (STEP.matcher(text).find() && !text.contains("def ")) {
      throw new NotImportableException(
          "importing VirtualHome text is not supported yet; check, run and fix read it as it is");
    }
    if (!text.contains("def ") && LIST_OF_POINTS.matcher(text).find()) {
      return TrajectoryImport.of(text, name(file), note -> terminal.notice(file + ": " + note));
    }
    PythonImport imported = PythonImport.of(text, name(file));
    imported.notes().forEach(note -> terminal.notice(file + ": " + note));
    if (!imported.verbs().isEmpty()) {
      terminal.notice(
          file
              + ": declared as actions, since they are not among the robot's verbs: "
              + English.all(imported.verbs()));
    }
    String declarations =
        imported.verbs().stream()
            .filter(verbs::add)
            .map(verb -> "action " + verb + "\n")
            .collect(Collectors.joining());
    return declarations + (declarations.isEmpty() ? "" : "\n") + imported.text();
  }

  /** From the file's name, and not yet taken. */
  private String name(String file) {
    String stem =
        file.equals(Inputs.STANDARD_INPUT)
            ? "imported"
            : file.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.\\w+$", "");
    String name = PlanText.name(CaseUtils.toCamelCase(PlanText.name(stem), true, '_'));
    return Stream.iterate(name, taken -> taken + "_").filter(names::add).findFirst().orElseThrow();
  }
}
