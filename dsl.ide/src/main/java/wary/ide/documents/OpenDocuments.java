package wary.ide.documents;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.MessageType;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.lowering.Apartment;
import wary.dsl.validation.report.Report;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.EditorFrontEnd;
import wary.ide.client.FileUris;
import wary.operations.Operations;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.work.Cancellation;

/**
 * Holds the open documents, and checks each again when it or a file that it names changes. Checks
 * run on one thread of their own, and a newer text cancels the check of an older one.
 */
public final class OpenDocuments {
  /** A version of a document and its report. */
  public record Checked(DocumentSnapshot document, Report report) {}

  /** A version of a document, and its check, which may still be to come. */
  private record Entry(DocumentSnapshot document, CompletableFuture<Report> report) {
    boolean mayDependOn(Path file) {
      return !report.isDone()
          || report.isCompletedExceptionally()
          || report.join().files().contains(file);
    }
  }

  private final ClientConnection editor;
  private final Operations operations;
  private final Map<String, Entry> entries = new ConcurrentHashMap<>();
  private final FileChangePoller disk = new FileChangePoller();
  private final ScheduledExecutorService checking = DaemonExecutors.single("wary-checker");

  public OpenDocuments(ClientConnection editor) {
    this.editor = editor;
    operations = new Operations(new EditorFrontEnd(editor));
  }

  /** Loads Xtext while the client is still initializing, and starts polling files. */
  public void warmUp() {
    checking.execute(Apartment::house);
    var unused = checking.scheduleWithFixedDelay(this::pollFiles, 1, 1, TimeUnit.SECONDS);
  }

  public Optional<DocumentSnapshot> current(String uri) {
    return Optional.ofNullable(entries.get(uri)).map(Entry::document);
  }

  public List<DocumentSnapshot> all() {
    return entries.values().stream().map(Entry::document).toList();
  }

  /** Returns the open document, or else the file on disk, or nothing if that cannot be read. */
  public Optional<DocumentSnapshot> openOrStored(String uri) {
    return current(uri).or(() -> FileUris.path(uri).flatMap(file -> read(uri, file)));
  }

  private static Optional<DocumentSnapshot> read(String uri, Path file) {
    try {
      return Optional.of(DocumentSnapshot.open(uri, null, TextFile.read(file).text()));
    } catch (UnreadableException e) {
      return Optional.empty();
    }
  }

  /** Returns a snapshot of a text, under the client's own URI if its file is open. */
  public DocumentSnapshot snapshotOf(SourceDocument input, DocumentSnapshot asking) {
    Path file = input.file();
    if (file == null || file.equals(asking.input().file())) {
      return asking;
    }
    for (Entry entry : entries.values()) {
      if (file.equals(entry.document().input().file())) {
        return new DocumentSnapshot(entry.document().uri(), entry.document().version(), input);
      }
    }
    return new DocumentSnapshot(file.toUri().toString(), null, input);
  }

  public synchronized void update(DocumentSnapshot document) {
    schedule(document);
    recheckUsersOf(document);
  }

  public synchronized void close(String uri) {
    Entry closed = entries.remove(uri);
    if (closed != null) {
      closed.report().cancel(false);
      checking.execute(() -> editor.publishDiagnostics(closed.document(), List.of()));
      recheckUsersOf(closed.document());
    }
  }

  public synchronized void changedOnDisk(List<Path> files) {
    recheck(entry -> files.stream().map(FileAccess::identity).anyMatch(entry::mayDependOn));
  }

  /** Waits for the latest report. If the text changes meanwhile, it waits for the newer one. */
  CompletableFuture<Optional<Checked>> checked(String uri) {
    Entry entry = entries.get(uri);
    if (entry == null) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    return entry
        .report()
        .thenApply(report -> Optional.of(new Checked(entry.document(), report)))
        .exceptionallyCompose(
            error ->
                entry.report().isCancelled()
                    ? checked(uri)
                    : CompletableFuture.completedFuture(Optional.empty()));
  }

  /** Returns operations that read the editor's unsaved texts in place of their files. */
  public Operations operations(Cancellation cancellation) {
    Map<Path, String> buffers = new HashMap<>();
    for (Entry entry : entries.values()) {
      SourceDocument input = entry.document().input();
      if (input.file() != null) {
        buffers.put(input.file(), input.text());
      }
    }
    return operations.with(
        new FileAccess(buffers, editor.settings().trusted() ? null : editor.settings().roots()),
        cancellation);
  }

  private void recheckUsersOf(DocumentSnapshot changed) {
    Path file = changed.input().file();
    if (file != null) {
      recheck(entry -> !entry.document().uri().equals(changed.uri()) && entry.mayDependOn(file));
    }
  }

  private void pollFiles() {
    Set<Path> files = new HashSet<>();
    for (Entry entry : entries.values()) {
      if (!entry.report().isDone()) {
        return;
      }
      if (!entry.report().isCompletedExceptionally()) {
        files.addAll(entry.report().join().files());
      }
    }
    List<Path> changed = disk.changed(files);
    if (!changed.isEmpty()) {
      changedOnDisk(changed);
    }
  }

  private void recheck(Predicate<Entry> affected) {
    List<Entry> stale = entries.values().stream().filter(affected).toList();
    stale.forEach(entry -> schedule(entry.document()));
    if (!stale.isEmpty()) {
      checking.execute(editor::refreshHints);
    }
  }

  private void schedule(DocumentSnapshot document) {
    Entry entry = new Entry(document, new CompletableFuture<>());
    Entry replaced = entries.put(document.uri(), entry);
    if (replaced != null) {
      replaced.report().cancel(false);
    }
    checking.execute(() -> check(entry));
  }

  private void check(Entry entry) {
    Cancellation superseded = entry.report()::isCancelled;
    try {
      superseded.check();
      SourceDocument input = entry.document().input();
      Report report =
          operations(superseded).check(input, DocumentSnapshot.checkOptions(input)).report();
      superseded.check();
      disk.remember(report.files());
      editor.publishDiagnostics(entry.document(), report.diagnostics());
      entry.report().complete(report);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      if (entry.report().completeExceptionally(e)) {
        editor.show(
            MessageType.Error,
            "Wary could not check " + entry.document().input().name() + ": " + e);
      }
    }
  }
}
