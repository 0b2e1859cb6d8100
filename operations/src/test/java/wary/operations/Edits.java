package wary.operations;

import org.jspecify.annotations.Nullable;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.llm.session.ModelSession;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.paths.PathGenerationOptions;
import wary.operations.plans.PlanGenerationOptions;
import wary.operations.results.EditResult;
import wary.operations.scripts.ScriptGenerationOptions;

/** Fixes and generates as a front end does. */
public final class Edits {
  public static final Operations OPERATIONS = new Operations(FrontEnd.SILENT);

  private Edits() {}

  public static SourceDocument document(String text) {
    return SourceDocument.ofText("test.wary", text);
  }

  public static Response<EditResult> fix(String text) {
    return OPERATIONS.fix(document(text), EditOptions.of(CheckOptions.DEFAULT, null));
  }

  public static Response<EditResult> fix(SourceDocument textScript, TextScriptOptions options) {
    return OPERATIONS.fix(textScript, offline(options));
  }

  public static Response<EditResult> generate(@Nullable ModelSession model, String text) {
    return OPERATIONS.generate(document(text), EditOptions.of(CheckOptions.DEFAULT, model));
  }

  public static Response<EditResult> generateAsInThePaper(
      @Nullable ModelSession model, String text) {
    EditOptions usual = EditOptions.of(CheckOptions.DEFAULT, model);
    ScriptGenerationOptions paper =
        ScriptGenerationOptions.DEFAULT.withMethod(ScriptGenerationOptions.Method.PAPER);
    return OPERATIONS.generate(
        document(text),
        new EditOptions(usual.check(), model, paper, usual.plans(), usual.paths(), true));
  }

  public static EditOptions offline(TextScriptOptions options) {
    return EditOptions.of(new CheckOptions(null, options, null, false), null);
  }

  public static EditOptions options(
      CheckOptions check,
      ModelSession model,
      PlanGenerationOptions plans,
      PathGenerationOptions paths) {
    return new EditOptions(check, model, ScriptGenerationOptions.DEFAULT, plans, paths, true);
  }

  public static EditResult.Script script(EditResult result) {
    return (EditResult.Script) result.details();
  }

  public static EditResult.Path path(EditResult result) {
    return (EditResult.Path) result.details();
  }
}
