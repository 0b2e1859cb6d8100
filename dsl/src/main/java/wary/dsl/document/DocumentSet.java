package wary.dsl.document;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.ImportUnreadable;
import wary.dsl.model.Import;
import wary.dsl.model.Model;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.scoping.VisibleModels;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.Span;

/** Holds a document and its imports, each parsed once. It serves one check on one thread. */
public final class DocumentSet {
  private record Imports(List<Model> models, List<Diagnostic> errors) {}

  private final FileAccess files;
  private final Set<Path> referencedFiles = new HashSet<>();
  private final Map<Path, Model> byFile = new HashMap<>();
  private final Map<Model, SourceDocument> documents = new HashMap<>();
  private final Map<Model, Imports> imports = new HashMap<>();

  public DocumentSet(FileAccess files) {
    this.files = files;
  }

  public Model open(SourceDocument document) {
    Model model = WaryParsing.parse(document.text());
    add(model, document);
    return model;
  }

  /** Adds a document that is already parsed, and lets its names refer to imports and built-ins. */
  public void add(Model model, SourceDocument document) {
    documents.put(model, document);
    if (document.file() != null) {
      byFile.put(document.file(), model);
    }
    VisibleModels.install(
        model, () -> Iterables.concat(imports(model).models(), Builtins.models()));
  }

  /** Returns the document that a part of a model was read from. */
  public SourceDocument documentOf(EObject part) {
    return Objects.requireNonNull(documents.get((Model) EcoreUtil2.getRootContainer(part)));
  }

  /** Returns the file that a relative name in the part's document refers to. */
  public Path resolve(EObject part, String name) throws UnreadableException {
    Path file = files.resolve(documentOf(part).folder(), name);
    referencedFiles.add(file);
    return file;
  }

  /** Returns the file that a name refers to in another file, which the part's document names. */
  public Path resolveBeside(EObject part, String otherFile, String name)
      throws UnreadableException {
    Path folder = Objects.requireNonNull(documentOf(part).folder());
    Path file = files.resolveAnywhere(folder.resolve(otherFile).resolveSibling("."), name);
    referencedFiles.add(file);
    return file;
  }

  /** Returns a file's text, which may be an editor's unsaved one. */
  public String read(Path file) throws UnreadableException {
    return files.read(file);
  }

  /** Returns every file that was resolved so far. */
  public Set<Path> referencedFiles() {
    return Set.copyOf(referencedFiles);
  }

  public List<Diagnostic> importErrors(Model model) {
    return imports(model).errors();
  }

  private Imports imports(Model model) {
    return imports.computeIfAbsent(model, this::readImports);
  }

  private Imports readImports(Model importer) {
    List<Model> models = new ArrayList<>();
    List<Diagnostic> errors = new ArrayList<>();
    for (Import clause : EcoreUtil2.typeSelect(importer.getElements(), Import.class)) {
      String name = clause.getFile();
      try {
        Path file = resolve(clause, name);
        Model known = byFile.get(file);
        models.add(
            known != null ? known : open(SourceDocument.ofFile(name, file, files.read(file))));
      } catch (UnreadableException e) {
        Span span = Spans.of(clause, Literals.IMPORT__FILE);
        errors.add(ImportUnreadable.at(span, name, String.valueOf(e.getMessage())));
      }
    }
    return new Imports(models, errors);
  }
}
