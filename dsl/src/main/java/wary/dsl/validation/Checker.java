package wary.dsl.validation;

import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.LimitExceeded;
import wary.dsl.document.FileAccess;
import wary.dsl.document.GraphCache;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.script.ScriptValidator;
import wary.runtime.files.TextFile;
import wary.runtime.home.simulator.ScriptExecutor;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.work.Cancellation;

/**
 * Checks documents for every front end, and for repair and generation. It is immutable.
 *
 * @param only the name of the one declaration to check, or null for all
 * @param textScript set when documents are VirtualHome text and not Wary
 * @param maxTicks how many ticks the verifier may explore for a plan
 * @param executor an outside simulator that decides whether scripts run, or null
 * @param keepsGoing whether to skip a script's failing step and report later ones too
 */
public record Checker(
    FileAccess files,
    GraphCache graphs,
    Cancellation cancellation,
    @Nullable String only,
    @Nullable TextScriptOptions textScript,
    int maxTicks,
    @Nullable ScriptExecutor executor,
    boolean keepsGoing,
    Progress progress) {

  /** Hears every so often how far the exploration of a large plan has come. */
  @FunctionalInterface
  public interface Progress {
    void explored(String plan, long ticks);
  }

  public Checker(
      FileAccess files,
      GraphCache graphs,
      Cancellation cancellation,
      @Nullable String only,
      @Nullable TextScriptOptions textScript) {
    this(
        files,
        graphs,
        cancellation,
        only,
        textScript,
        Verifier.INTERACTIVE_TICK_LIMIT,
        null,
        false,
        (plan, ticks) -> {});
  }

  /** Creates a checker that reads imports and graph files from disk. */
  public Checker() {
    this(FileAccess.DISK, new GraphCache(), Cancellation.NEVER, null, null);
  }

  public Checker only(@Nullable String name) {
    return new Checker(
        files, graphs, cancellation, name, textScript, maxTicks, executor, keepsGoing, progress);
  }

  /** Returns a checker with the higher tick limit, for a check that the user waits for. */
  public Checker thorough() {
    return new Checker(
        files,
        graphs,
        cancellation,
        only,
        textScript,
        Verifier.FULL_TICK_LIMIT,
        executor,
        keepsGoing,
        progress);
  }

  public Checker withExecutor(@Nullable ScriptExecutor other) {
    return new Checker(
        files, graphs, cancellation, only, textScript, maxTicks, other, keepsGoing, progress);
  }

  public Checker keepingGoing(boolean wanted) {
    return new Checker(
        files, graphs, cancellation, only, textScript, maxTicks, executor, wanted, progress);
  }

  public Checker reportingTo(Progress other) {
    return new Checker(
        files, graphs, cancellation, only, textScript, maxTicks, executor, keepsGoing, other);
  }

  public Checker forTextScript(TextScriptOptions options) {
    return new Checker(
        files, graphs, cancellation, only, options, maxTicks, executor, keepsGoing, progress);
  }

  public Report check(SourceDocument document) {
    if (document.text().length() > TextFile.MAX_BYTES) {
      return Report.refused(document, LimitExceeded.fileSize());
    }
    return textScript == null
        ? new DocumentValidator(this, document).run()
        : TextScriptValidator.run(this, document, textScript);
  }

  ScriptValidator.Options scriptOptions() {
    return new ScriptValidator.Options(executor, keepsGoing, true, maxTicks, cancellation);
  }

  boolean picks(String name) {
    return only == null || only.equals(name);
  }
}
