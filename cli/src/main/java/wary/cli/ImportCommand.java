package wary.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import wary.dsl.files.GraphCache;
import wary.dsl.files.UnreadableException;
import wary.dsl.python.NotImportableException;
import wary.dsl.python.PythonImport;
import wary.dsl.source.PlainOptions;
import wary.dsl.source.PlainScript;
import wary.dsl.source.PlanText;
import wary.dsl.source.ScriptSource;
import wary.dsl.source.VirtualHomeText;
import wary.dsl.text.SourceText;
import wary.llm.paths.TrajectoryImport;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Target;
import wary.runtime.plans.machine.Argument;
import wary.runtime.words.English;

/** {@code wary import}. */
@Command(
    name = "import",
    description =
        "Prints a VirtualHome text file, a Python state machine or a JSON trajectory as Wary. Nothing is run.")
final class ImportCommand implements Callable<Integer> {
  private static final Pattern STEP = Pattern.compile("\\[\\w++]\\h*+<");
  private static final Pattern LIST_OF_POINTS =
      Pattern.compile("(?i)^\\s*+(?:\\{|\\[\\s*+[^a-z])|\\[\\s*+[\\[(]\\s*+-?\\d|trajectory");

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "A file, or - for standard input.")
  List<String> files = List.of();

  @Mixin SceneOptions scenes;

  private final Terminal terminal;
  private final Set<String> names = new HashSet<>();
  private final Set<String> declared = new HashSet<>();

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
    if (!text.contains("def ")
        && (STEP.matcher(text).find()
            || (loaded.plain() && !LIST_OF_POINTS.matcher(text).find() && !text.contains("```")))) {
      return script(file, loaded.input().source());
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
            .filter(declared::add)
            .map(verb -> "action " + verb + "\n")
            .collect(Collectors.joining());
    return declarations + (declarations.isEmpty() ? "" : "\n") + imported.text();
  }

  private String script(String file, SourceText text) throws NotImportableException {
    PlainScript plain = new PlainScript(text);
    if (plain.error().isPresent()) {
      throw new NotImportableException(
          "line "
              + (text.line(plain.error().get().span().start()) + 1)
              + ": "
              + plain.error().get().message());
    }
    ScriptSource source =
        plain.source(
            new PlainOptions(
                DocumentOptions.house(scenes.house(), new GraphCache()),
                scenes.numbering,
                scenes.target));
    List<String> clauses =
        Stream.of(
                source.script().task().numbering() == Numbering.IDS ? "numbering ids" : "",
                scenes.target == Target.SYMBOLIC ? "" : "target " + scenes.target.word())
            .filter(clause -> !clause.isEmpty())
            .toList();
    String house =
        scenes.house().equals(DocumentOptions.APARTMENT) ? DocumentOptions.APARTMENT : "Home";
    // A document names files by relative path, and this one is taken to be saved where the command
    // runs.
    String heading =
        house.equals(DocumentOptions.APARTMENT) || !declared.add("house " + house)
            ? ""
            : "house "
                + house
                + " from "
                + Argument.quote(
                    Path.of("")
                        .toAbsolutePath()
                        .relativize(Path.of(scenes.house()).toAbsolutePath().normalize())
                        .toString()
                        .replace('\\', '/'))
                + "\n\n";
    return heading + VirtualHomeText.toWary(text, source, name(file), house, clauses);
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
