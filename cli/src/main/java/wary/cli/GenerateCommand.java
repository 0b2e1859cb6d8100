package wary.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wary.dsl.check.Answer;
import wary.dsl.check.Checker;
import wary.dsl.check.PathFindings;
import wary.dsl.check.Report;
import wary.dsl.export.ExportFormat;
import wary.dsl.export.PathPlot;
import wary.dsl.export.Trace;
import wary.dsl.revise.Content;
import wary.dsl.revise.Revised;
import wary.dsl.revise.Revision;
import wary.llm.paths.PathWishes;
import wary.llm.solving.Solver;

/** {@code wary generate}. */
@Command(
    name = "generate",
    description = "Fills each empty script, path and plan, and prints the diff.")
final class GenerateCommand extends RevisingCommand {
  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description =
          "For paths: aifp, naive or planner. The default is aifp with a model, and planner without.")
  PathWishes.@Nullable Method method;

  @Mixin AifpOptions aifp;

  @Option(
      names = "--plot",
      paramLabel = "FOLDER",
      description = "Draws each path there as NAME.svg, with the proposals that were rejected.")
  @Nullable Path plots;

  private final Map<String, String> drawn = new LinkedHashMap<>();

  GenerateCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  PathWishes pathWishes() {
    UsageException.unless(
        session != null || method == null || method == PathWishes.Method.PLANNER,
        "that --method needs a model; name one with --model, or use --method planner");
    return aifp.wishes(method);
  }

  @Override
  Revision revise(Solver solver, Checker checker, Report report) {
    Revision revision = solver.generate(checker, report);
    for (Revised result : plots == null ? List.<Revised>of() : revision.results()) {
      Answer answer = result.answer();
      if (answer != null && result.proposal().content() instanceof Content.Route route) {
        answer
            .path()
            .map(PathFindings::course)
            .ifPresent(
                course ->
                    Exports.add(
                        drawn,
                        answer.name(),
                        PathPlot.of(
                            course,
                            Stream.concat(Stream.of(Trace.of(answer)), route.rejected().stream())
                                .toList())));
      }
    }
    return revision;
  }

  @Override
  void conclude() {
    Optional.ofNullable(plots)
        .ifPresent(
            folder -> Exports.save(drawn, folder, ExportFormat.SVG, terminal).forEach(this::fail));
  }
}
