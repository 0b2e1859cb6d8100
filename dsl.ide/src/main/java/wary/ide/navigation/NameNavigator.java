package wary.ide.navigation;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.Builtins;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.TextEdit;
import wary.dsl.grammar.BrokenDeclaration;
import wary.dsl.grammar.BrokenDeclarations;
import wary.dsl.grammar.Lexeme;
import wary.dsl.model.Declaration;
import wary.dsl.model.Element;
import wary.dsl.model.Entity;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Import;
import wary.dsl.model.Item;
import wary.dsl.model.MapFile;
import wary.dsl.model.Mention;
import wary.dsl.model.Model;
import wary.dsl.model.Room;
import wary.dsl.model.Scenario;
import wary.dsl.outline.PlanWriter;
import wary.dsl.scoping.NamedElements;
import wary.dsl.scoping.ScenarioIncludes;
import wary.dsl.scoping.VisibleModels;
import wary.dsl.validation.names.DuplicateValidator;
import wary.ide.documents.NameOccurrence;
import wary.operations.Operations;
import wary.runtime.files.UnreadableException;
import wary.runtime.plans.machine.Argument;
import wary.runtime.text.Span;

/** Finds the definition and uses of the name at an offset, and renames it, across imports. */
public final class NameNavigator {
  /** A span in one of the documents. */
  public record Place(SourceDocument input, Span span, boolean declares) {}

  /** Says why a name cannot be changed. */
  public static final class RenameRefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RenameRefusedException(String message) {
      super(message);
    }
  }

  private final ParsedDocument document;
  private final Operations operations;
  private final List<Path> roots;
  private final int offset;
  private final @Nullable NameOccurrence name;

  public NameNavigator(SourceDocument input, int offset, List<Path> roots, Operations operations) {
    document = ParsedDocument.of(input, operations.files());
    this.operations = operations;
    this.roots = roots;
    this.offset = offset;
    name = NameOccurrence.at(document, offset).orElse(null);
  }

  /** Finds where a name, imported file or house object is defined. Built-ins have no place. */
  public Optional<Place> definition() {
    if (name != null) {
      return declaration(document, name.target());
    }
    return document.at(offset, Mention.class).flatMap(this::objectInHouse).or(this::namedFile);
  }

  /** Finds the name in this document, the one that declares it, and any others that use it. */
  public List<Place> references() {
    return name == null
        ? List.of()
        : candidates(oldName()).stream().flatMap(candidate -> usesIn(candidate).stream()).toList();
  }

  public List<Place> highlights() {
    return name == null ? List.of() : usesIn(document);
  }

  /** Returns the name at the cursor, or throws if it cannot be changed. */
  public Span prepareRename() {
    if (name == null) {
      throw new RenameRefusedException(
          "There is no name here to change, or its declaration has a syntax error.");
    } else if (declaration(document, name.target()).isEmpty()) {
      throw new RenameRefusedException(oldName() + " is built in.");
    }
    return name.span();
  }

  /** Returns the edits, or throws if a use could be missed or any name would change meaning. */
  public Map<SourceDocument, List<TextEdit>> rename(String newName) {
    prepareRename();
    if (!newName.equals(PlanWriter.identifier(newName))) {
      throw new RenameRefusedException(
          "'"
              + newName
              + "' cannot be a name: use letters, digits and _, and do not begin with a digit.");
    }
    Map<SourceDocument, List<TextEdit>> edits = new LinkedHashMap<>();
    Map<Path, String> buffers = new HashMap<>(operations.files().buffers());
    // A file can clash with the new name, or spell an entity in strings, without the old name.
    List<ParsedDocument> candidates = candidates("import");
    for (ParsedDocument candidate : candidates) {
      requireNoSyntaxErrorAtUses(candidate);
      requireNoNamesake(candidate);
      if (!sameSpelling(newName) && !strings(newName, candidate).isEmpty()) {
        throw clash(newName, candidate);
      }
      List<TextEdit> own = new ArrayList<>();
      usesIn(candidate).forEach(use -> own.add(new TextEdit(use.span, newName)));
      strings(oldName(), candidate)
          .forEach(span -> own.add(new TextEdit(span, Argument.quote(newName))));
      edits.put(candidate.input(), own);
      if (candidate.input().file() != null) {
        buffers.put(candidate.input().file(), TextEdit.apply(candidate.input().text(), own));
      }
    }
    FileAccess renamed = new FileAccess(buffers, operations.files().confinedTo());
    for (ParsedDocument candidate : candidates) {
      SourceDocument input = candidate.input();
      String text = TextEdit.apply(input.text(), edits.getOrDefault(input, List.of()));
      ParsedDocument after = ParsedDocument.of(input.withText(text), renamed);
      if (!targets(after).equals(targets(candidate))
          || duplicateCount(after) > duplicateCount(candidate)) {
        throw clash(newName, candidate);
      }
    }
    edits.values().removeIf(List::isEmpty);
    return edits;
  }

  private static RenameRefusedException clash(String newName, ParsedDocument candidate) {
    return new RenameRefusedException(
        "'" + newName + "' would clash with another name in " + candidate.input().name() + ".");
  }

  private boolean sameSpelling(String newName) {
    return new Argument(newName, true).sameAs(new Argument(oldName(), false));
  }

  private List<Span> strings(String spelling, ParsedDocument candidate) {
    Object wanted = identity(document, Objects.requireNonNull(name).target());
    return EntityStrings.spelling(
        spelling, candidate, entity -> identity(candidate, entity).equals(wanted));
  }

  private String oldName() {
    return Objects.requireNonNull(name).span().textIn(document.input().text());
  }

  /** Returns the documents that mention a text, and from which imports lead to the declaration. */
  private List<ParsedDocument> candidates(String text) {
    Map<Optional<Path>, ParsedDocument> candidates =
        new LinkedHashMap<>(Map.of(Optional.ofNullable(document.input().file()), document));
    Optional<SourceDocument> declaring =
        declaration(document, Objects.requireNonNull(name).target()).map(Place::input);
    if (document.input().file() != null) {
      List<SourceDocument> known =
          Stream.concat(Stream.of(document.input()), declaring.stream()).toList();
      List<SourceDocument> found = WorkspaceSearch.mentioning(text, known, roots, operations);
      List<SourceDocument> imported =
          reachable(document).stream().map(document.documents()::documentOf).toList();
      for (SourceDocument input : Iterables.concat(imported, found)) {
        candidates.computeIfAbsent(
            Optional.ofNullable(input.file()),
            file -> ParsedDocument.of(input, operations.files()));
      }
    }
    return candidates.values().stream()
        .filter(candidate -> declaring.isEmpty() || reaches(candidate, declaring.get()))
        .toList();
  }

  private static boolean reaches(ParsedDocument candidate, SourceDocument declaring) {
    return reachable(candidate).stream()
        .anyMatch(
            model ->
                Objects.equals(candidate.documents().documentOf(model).file(), declaring.file()));
  }

  /** Follows imports to any depth, since an imported scenario brings along what it includes. */
  private static List<Model> reachable(ParsedDocument from) {
    Traverser<Model> imports = Traverser.forGraph(VisibleModels::from);
    return Streams.stream(imports.breadthFirst(from.model()))
        .filter(model -> !Builtins.contains(model))
        .toList();
  }

  private List<Place> usesIn(ParsedDocument candidate) {
    Object wanted = identity(document, Objects.requireNonNull(name).target());
    return NameOccurrence.in(candidate.model()).stream()
        .filter(
            each ->
                !each.target().eIsProxy()
                    && spellsOldName(each, candidate)
                    && identity(candidate, each.target()).equals(wanted))
        .map(each -> new Place(candidate.input(), each.span(), each.declares()))
        .toList();
  }

  /** A use can hide in a broken declaration, or be cut off by one in a file on the way. */
  private void requireNoSyntaxErrorAtUses(ParsedDocument candidate) {
    boolean hasUnresolvedUse =
        NameOccurrence.in(candidate.model()).stream()
            .anyMatch(each -> each.target().eIsProxy() && spellsOldName(each, candidate));
    for (Model model : hasUnresolvedUse ? reachable(candidate) : List.of(candidate.model())) {
      SourceDocument input = candidate.documents().documentOf(model);
      for (BrokenDeclaration broken : BrokenDeclarations.of(model)) {
        boolean mentionsIt =
            Lexeme.withoutComments(broken.span().textIn(input.text())).stream()
                .anyMatch(lexeme -> lexeme.is(oldName()));
        if (mentionsIt || hasUnresolvedUse) {
          int line = input.source().line(broken.error().span().start()) + 1;
          String user = mentionsIt ? "there" : "through it, in " + candidate.input().name();
          throw new RenameRefusedException(
              "Mend the syntax error in %s, line %d, first: %s may be used %s."
                  .formatted(input.name(), line, oldName(), user));
        }
      }
    }
  }

  /** Scenarios that are included together match their entities by name. */
  private void requireNoNamesake(ParsedDocument candidate) {
    Object wanted = identity(document, Objects.requireNonNull(name).target());
    for (Scenario scenario : candidate.all(Scenario.class)) {
      List<Object> namesakes =
          ScenarioIncludes.members(scenario)
              .filter(
                  member -> member instanceof Entity entity && entity.getName().equals(oldName()))
              .map(entity -> identity(candidate, entity))
              .toList();
      if (namesakes.size() > 1 && namesakes.contains(wanted)) {
        throw new RenameRefusedException(
            "%s, in %s, has %s from more than one declaration. Remove all but one first."
                .formatted(scenario.getName(), candidate.input().name(), oldName()));
      }
    }
  }

  private boolean spellsOldName(NameOccurrence each, ParsedDocument candidate) {
    return each.span().textIn(candidate.input().text()).equals(oldName());
  }

  private static List<Object> targets(ParsedDocument candidate) {
    return NameOccurrence.in(candidate.model()).stream()
        .map(each -> each.target().eIsProxy() ? "" : identity(candidate, each.target()))
        .toList();
  }

  /** Counts the declarations that repeat a name. All top-level declarations share one scope. */
  private static int duplicateCount(ParsedDocument candidate) {
    List<List<Object>> declared = new ArrayList<>();
    for (NameOccurrence each : NameOccurrence.in(candidate.model())) {
      if (each.declares()) {
        EObject target = each.target();
        String text = each.span().textIn(candidate.input().text());
        EObject owner = EcoreUtil2.getContainerOfType(target, Declaration.class);
        declared.add(
            target.eContainer() instanceof Model
                ? List.of(text)
                : List.of(owner, target.eClass(), text));
      }
    }
    for (Scenario scenario : candidate.all(Scenario.class)) {
      // Included scenarios share their names too.
      ScenarioIncludes.members(scenario)
          .filter(member -> NamedElements.name(member) != null)
          .forEach(
              member ->
                  declared.add(
                      List.of(
                          scenario,
                          DuplicateValidator.kind(member),
                          String.valueOf(NamedElements.name(member)))));
    }
    return declared.size() - Set.copyOf(declared).size();
  }

  /** Returns a key that stays the same in every parse of the file, and after a rename. */
  private static Object identity(ParsedDocument candidate, EObject target) {
    return Builtins.contains(target)
        ? target
        : List.of(
            Optional.ofNullable(candidate.documents().documentOf(target).file()),
            target.eResource().getURIFragment(target));
  }

  private static Optional<Place> declaration(ParsedDocument candidate, EObject target) {
    return Builtins.contains(target)
        ? Optional.empty()
        : Optional.of(
            new Place(
                candidate.documents().documentOf(target), NameOccurrence.nameOf(target), true));
  }

  private Optional<Place> objectInHouse(Mention mention) {
    Declaration owner = EcoreUtil2.getContainerOfType(mention, Declaration.class);
    return Stream.concat(
            Stream.of(owner),
            owner.eCrossReferences().stream()
                .flatMap(task -> Stream.concat(Stream.of(task), task.eCrossReferences().stream())))
        .filter(
            house ->
                house instanceof HouseDeclaration && !house.eIsProxy() && !Builtins.contains(house))
        .flatMap(house -> EcoreUtil2.getAllContentsOfType(house, Mention.class).stream())
        .filter(
            each ->
                (each.eContainer() instanceof Item || each.eContainer() instanceof Room)
                    && each.getClassName().equalsIgnoreCase(mention.getClassName()))
        .findFirst()
        .map(each -> new Place(document.documents().documentOf(each), Spans.of(each), true));
  }

  private Optional<Place> namedFile() {
    Element element = document.at(offset, Element.class).orElse(null);
    if (element instanceof Import clause) {
      return startOfFile(clause, clause.getFile());
    }
    Optional<MapFile> map = document.at(offset, MapFile.class);
    if (element != null && map.isPresent()) {
      return startOfFile(element, map.get().getFile());
    }
    return element instanceof HouseDeclaration house
        ? startOfFile(house, house.getFile())
        : Optional.empty();
  }

  private Optional<Place> startOfFile(Element element, @Nullable String written) {
    try {
      if (written != null) {
        Path file = document.documents().resolve(element, written);
        if (Files.exists(file)) {
          return Optional.of(new Place(SourceDocument.ofFile(written, file, ""), Span.at(0), true));
        }
      }
    } catch (UnreadableException e) {
      // The checker reports a file that cannot be opened, and there is nowhere to go.
    }
    return Optional.empty();
  }
}
