package wary.cli.options;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.cli.terminal.UsageException;
import wary.llm.session.ModelSession;
import wary.operations.scripts.ScriptGenerationOptions;
import wary.operations.scripts.examples.ExampleIndex;
import wary.operations.scripts.examples.ExampleReader;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.simulator.ScriptExecutor;

/** The options that say how scripts are written and repaired. */
public final class ScriptOptions {
  /** The ways to repair. */
  public enum Rule {
    SEARCH,
    PAPER
  }

  @Option(
      names = "--examples",
      paramLabel = "PATH",
      description =
          "Worked scripts to learn from: JSON Lines, VirtualHome text, .wary files, or a folder. May be repeated.")
  public List<Path> examples = List.of();

  @Option(
      names = "--repair",
      paramLabel = "RULE",
      description =
          "For scripts: search (the default), or paper, which adds one walk or else drops the step.")
  public Rule rule = Rule.SEARCH;

  /** Settles the method, and says so if other options chose the paper's. */
  public ScriptGenerationOptions withMethod(
      ScriptGenerationOptions options,
      ScriptGenerationOptions.@Nullable Method named,
      @Nullable ModelSession session,
      Consumer<String> notices) {
    UsageException.require(
        rule != Rule.PAPER || named != ScriptGenerationOptions.Method.CONDITIONS,
        "--repair paper cannot meet conditions; use it with --method paper");
    ScriptGenerationOptions.Method method = options.withMethod(named).methodWith(session);
    if (named == null && method == ScriptGenerationOptions.Method.PAPER) {
      notices.accept(
          "any script is written by --method paper, as the tape, the prompts or --repair ask");
    }
    return options.withMethod(method);
  }

  public ScriptGenerationOptions toOptions(
      @Nullable ScriptExecutor executor, boolean holdsOut, Consumer<String> notices) {
    try {
      ExampleIndex index = new ExampleIndex(ExampleReader.read(examples, notices), holdsOut);
      UsageException.require(
          examples.isEmpty() || !index.isEmpty(),
          "--examples has no script with both a description and steps");
      return new ScriptGenerationOptions(index, rule == Rule.PAPER, executor);
    } catch (UnreadableException e) {
      throw new UsageException("cannot read the examples in " + e.getMessage());
    }
  }
}
