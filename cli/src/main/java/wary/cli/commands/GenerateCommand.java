package wary.cli.commands;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wary.cli.options.AifpOptions;
import wary.cli.output.OutputFiles;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.dsl.exporters.ExportFormat;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.paths.PathGenerationOptions;
import wary.operations.results.EditResult;
import wary.operations.scripts.ScriptGenerationOptions;
import wary.runtime.text.LowerCaseEnum;

@Command(
    name = "generate",
    description = "Fills each empty script, path and plan, and prints the diff.")
public final class GenerateCommand extends EditCommand {
  /** The methods for scripts and those for paths, since one option names both. */
  enum Method implements LowerCaseEnum {
    CONDITIONS,
    PAPER,
    AIFP,
    NAIVE,
    PLANNER
  }

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      split = ",",
      description =
          "For scripts: conditions (the default) or paper. For paths: aifp (the default with a model), naive or planner.")
  List<Method> methods = List.of();

  @Option(
      names = "--partial",
      description = "Applies the best try of a script that is not ok. The exit status stays 1.")
  boolean partial;

  @Mixin AifpOptions aifp;

  @Option(
      names = "--plot",
      paramLabel = "FOLDER",
      description = "Draws each path there as NAME.svg, with the proposals that were rejected.")
  @Nullable Path plots;

  private PathGenerationOptions paths = PathGenerationOptions.DEFAULT;
  private final Map<String, String> drawn = new LinkedHashMap<>();

  public GenerateCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void prepare() {
    super.prepare();
    PathGenerationOptions.Method method = chosen(PathGenerationOptions.Method.values());
    scriptOptions =
        scripts
            .withMethod(
                scriptOptions,
                chosen(ScriptGenerationOptions.Method.values()),
                session,
                terminal::notice)
            .applyingBestTry(partial);
    UsageException.require(
        session != null || method == null || method == PathGenerationOptions.Method.PLANNER,
        "that --method needs a model; name one with --model, or use --method planner");
    paths = aifp.toOptions(method);
  }

  private <T extends LowerCaseEnum> @Nullable T chosen(T[] ofOneKind) {
    List<T> named =
        methods.stream()
            .flatMap(each -> LowerCaseEnum.parse(ofOneKind, each.word()).stream())
            .distinct()
            .toList();
    UsageException.require(
        named.size() < 2, "--method takes one method for scripts and one for paths");
    return named.isEmpty() ? null : named.get(0);
  }

  @Override
  Response<EditResult> perform(SourceDocument document, CheckOptions check) {
    Response<EditResult> response =
        operations.generate(document, editOptions(check, paths, plots != null));
    for (EditResult result : response.results()) {
      if (!partial && result.checked().isBestTry()) {
        terminal.notice(result.name() + ": --partial applies the best try");
      }
      if (result.details() instanceof EditResult.Path path && path.plot() != null) {
        OutputFiles.add(drawn, result.name(), path.plot());
      }
    }
    return response;
  }

  @Override
  void conclude() {
    Optional.ofNullable(plots)
        .ifPresent(
            folder ->
                OutputFiles.save(drawn, folder, ExportFormat.SVG, terminal).forEach(this::fail));
  }
}
