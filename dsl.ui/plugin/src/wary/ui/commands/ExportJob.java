package wary.ui.commands;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.lsp4j.Position;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.OpenDocument;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.ConsoleLinks;
import wary.ui.workbench.Ui;

/** Exports one answer to a file beside its own. It asks before it replaces a file. */
final class ExportJob extends CommandJob {
  private final @Nullable IFile source;
  private final ServerProtocol.Target target;
  private final String format;

  ExportJob(OpenDocument document, ServerProtocol.Target target, String format) {
    super("export " + target.name(), document.uri());
    source = document.file().orElse(null);
    this.target = target;
    this.format = format;
  }

  @Override
  void work(IProgressMonitor monitor) throws ExecutionException, InterruptedException {
    if (!uri.startsWith("file:")) {
      throw new ExecutionException(new IOException("this text is in no file"));
    }
    ServerProtocol.Result result =
        execute("wary.export", target, Map.of("format", format), monitor);
    ResultReport report = new ResultReport(uri, target, result);
    for (ServerProtocol.File file :
        Objects.requireNonNullElse(result.files(), List.<ServerProtocol.File>of())) {
      try {
        report.add(ConsoleLinks.toPlace(write(file).toString(), new Position(0, 0)));
      } catch (IOException | CoreException e) {
        throw new ExecutionException(new IOException(file.name() + " cannot be written: " + e, e));
      }
    }
    report.show();
  }

  private URI write(ServerProtocol.File file)
      throws IOException, CoreException, ExecutionException, InterruptedException {
    if (source == null) {
      Path path = Path.of(URI.create(uri)).resolveSibling(file.name());
      if (Files.exists(path)) {
        confirmReplacing(file.name());
      }
      return Files.writeString(path, file.text()).toUri();
    }
    IFile sibling = source.getParent().getFile(new org.eclipse.core.runtime.Path(file.name()));
    InputStream bytes = new ByteArrayInputStream(file.text().getBytes(StandardCharsets.UTF_8));
    sibling.refreshLocal(IResource.DEPTH_ZERO, null);
    if (sibling.exists()) {
      confirmReplacing(file.name());
      sibling.setContents(bytes, IResource.KEEP_HISTORY, null);
    } else {
      sibling.create(bytes, IResource.NONE, null);
    }
    return sibling.getLocationURI();
  }

  private static void confirmReplacing(String name)
      throws ExecutionException, InterruptedException {
    if (!CompletableFuture.supplyAsync(() -> askToReplace(name), Ui::later).get()) {
      throw new OperationCanceledException();
    }
  }

  /** Enter keeps the file, in case the user is typing as the question appears. */
  private static boolean askToReplace(String name) {
    return MessageDialog.open(
            MessageDialog.QUESTION,
            Ui.shell(),
            "Export",
            name + " exists already. Do you want to replace it?",
            SWT.NONE,
            "Keep",
            "Replace")
        == 1;
  }
}
