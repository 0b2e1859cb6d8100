package wary.ui.documents;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import wary.ui.server.ServerSupervisor;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;

/** Holds the documents that editors show, and the server that checks them. */
public final class DocumentRegistry {
  private static final ServerSupervisor SERVER = new ServerSupervisor(new EclipseLanguageClient());
  private static final Map<IDocument, OpenDocument> OPEN = new ConcurrentHashMap<>();
  private static final ListenerList<Consumer<OpenDocument>> LISTENERS = new ListenerList<>();

  private DocumentRegistry() {}

  public static ServerSupervisor server() {
    return SERVER;
  }

  /** Registers a viewer of the text. Each viewer calls this once, on the UI thread. */
  public static OpenDocument connect(IDocument text) {
    OpenDocument document = OPEN.get(text);
    if (document == null) {
      document = describe(text);
      OPEN.put(text, document);
    }
    document.connect();
    return document;
  }

  public static void disconnect(OpenDocument document) {
    if (document.disconnect()) {
      OPEN.remove(document.text());
      Ui.later(() -> notifyListeners(document));
    }
  }

  public static Optional<OpenDocument> of(@Nullable IDocument text) {
    return Optional.ofNullable(text).map(OPEN::get);
  }

  public static Optional<OpenDocument> of(IFile file) {
    return OPEN.values().stream().filter(open -> open.file().equals(Optional.of(file))).findAny();
  }

  public static List<OpenDocument> all() {
    return List.copyOf(OPEN.values());
  }

  public static Optional<OpenDocument> in(@Nullable IWorkbenchPart part) {
    return part instanceof ITextEditor editor && editor.getDocumentProvider() != null
        ? of(Editors.text(editor))
        : Optional.empty();
  }

  public static Optional<OpenDocument> at(String uri) {
    return OPEN.values().stream().filter(document -> document.uri().equals(uri)).findAny();
  }

  /**
   * Adds a listener, which runs on the UI thread when a document is opened, edited, checked or
   * closed.
   */
  public static void listen(Consumer<OpenDocument> listener) {
    LISTENERS.add(listener);
  }

  public static void stopListening(Consumer<OpenDocument> listener) {
    LISTENERS.remove(listener);
  }

  static void notifyListeners(OpenDocument document) {
    LISTENERS.forEach(listener -> listener.accept(document));
  }

  /** Creates the document. A text without a file, such as an old revision, gets a unique name. */
  private static OpenDocument describe(IDocument text) {
    ITextFileBuffer buffer = FileBuffers.getTextFileBufferManager().getTextFileBuffer(text);
    String uri =
        Optional.ofNullable(buffer)
            .map(ITextFileBuffer::getFileStore)
            .flatMap(store -> Editors.uri(store.toURI()))
            .filter(name -> at(name).isEmpty())
            .orElseGet(() -> "untitled:" + UUID.randomUUID());
    IResource resource =
        buffer == null || buffer.getLocation() == null
            ? null
            : ResourcesPlugin.getWorkspace().getRoot().findMember(buffer.getLocation());
    return new OpenDocument(uri, text, resource instanceof IFile file ? file : null);
  }
}
