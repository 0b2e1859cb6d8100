package wary.ui.project;

import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.ui.progress.IProgressConstants;
import wary.ui.documents.DocumentProblem;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.ProblemMarkers;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.Editors;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ui;

/**
 * Checks the closed files that are due. A file that it does not get to is marked as not checked.
 */
final class ClosedFilesJob extends Job {
  private record Outcome(List<DocumentProblem> problems, List<Path> dependencies) {}

  private final ProjectFiles files;

  ClosedFilesJob(ProjectFiles files) {
    super("Wary: checking closed files");
    this.files = files;
    setPriority(BUILD);
    setProperty(IProgressConstants.ICON_PROPERTY, Ui.icon());
  }

  @Override
  public boolean belongsTo(Object family) {
    return ProjectChecker.class.equals(family);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    // Stamps are taken before the server reads, so a change in between causes one more check.
    int serverStart = DocumentRegistry.server().starts();
    FileStamps before = new FileStamps();
    List<ProjectFiles.Due> all = files.due(before);
    for (ProjectFiles.Due due : all) {
      location(due.file()).ifPresent(before::of);
      due.basis().files().forEach(before::of);
    }
    monitor.beginTask(getName(), all.size());
    for (ProjectFiles.Due due : all) {
      monitor.subTask(due.file().getFullPath().makeRelative().toString());
      Outcome outcome = check(due, monitor);
      Map<Path, String> stamps = new HashMap<>();
      location(due.file()).ifPresent(file -> stamps.put(file, before.earlier(file)));
      outcome.dependencies.forEach(file -> stamps.put(file, before.earlier(file)));
      if (files.settle(due, new ProjectFiles.Basis(stamps, serverStart))) {
        Ui.later(() -> markIfClosed(due.file(), outcome.problems));
      }
      monitor.worked(1);
    }
    return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
  }

  private static Outcome check(ProjectFiles.Due due, IProgressMonitor monitor) {
    String uri = Editors.uri(due.file().getLocationURI()).orElse(null);
    if (uri == null) {
      return notChecked(due, DiagnosticSeverity.Warning, "it is not on a disk");
    }
    try {
      ServerProtocol.Check checked =
          Objects.requireNonNull(
              DocumentRegistry.server()
                  .await(server -> server.check(new TextDocumentIdentifier(uri)), monitor));
      IDocument text = new Document(checked.text());
      return new Outcome(
          DocumentProblem.listOf(checked.diagnostics(), text, checked.fixes()),
          checked.files().stream().map(file -> Path.of(URI.create(file))).toList());
    } catch (OperationCanceledException | InterruptedException e) {
      return notChecked(due, DiagnosticSeverity.Warning, "the check was cancelled");
    } catch (ExecutionException e) {
      return notChecked(due, DiagnosticSeverity.Error, ErrorReporter.cause(e));
    }
  }

  private static Outcome notChecked(ProjectFiles.Due due, DiagnosticSeverity severity, String why) {
    return new Outcome(
        List.of(DocumentProblem.notChecked(severity, why)), List.copyOf(due.basis().files()));
  }

  private static Optional<Path> location(IFile file) {
    return Editors.uri(file.getLocationURI()).map(uri -> Path.of(URI.create(uri)));
  }

  /** Editors open on the UI thread, so there the markers of a newer, open text cannot be lost. */
  private static void markIfClosed(IFile file, List<DocumentProblem> problems) {
    if (DocumentRegistry.of(file).isEmpty()) {
      ProblemMarkers.replace(file, problems);
    }
  }
}
