package wary.ide.assist;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.Builtins;
import wary.dsl.document.Input;
import wary.dsl.document.Spans;
import wary.dsl.files.FileAccess;
import wary.dsl.files.UnreadableException;
import wary.dsl.model.Declaration;
import wary.dsl.model.Element;
import wary.dsl.model.Entity;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Import;
import wary.dsl.model.Item;
import wary.dsl.model.Mention;
import wary.dsl.model.Model;
import wary.dsl.model.Room;
import wary.dsl.scoping.VisibleModels;
import wary.dsl.source.PlanText;
import wary.dsl.syntax.BrokenDeclaration;
import wary.dsl.syntax.Lexeme;
import wary.dsl.syntax.SyntaxReport;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;
import wary.runtime.plans.machine.Argument;

/** Definitions, references and renaming, across imports. */
public final class Navigation {
  /** A stretch of some document. */
  public record Place(Input input, Span span, boolean declares) {}

  /** Why a name cannot be changed. */
  public static final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RefusedException(String message) {
      super(message);
    }
  }

  private final Parsed document;
  private final FileAccess files;
  private final int offset;
  private final @Nullable Occurrence name;

  public Navigation(Input input, FileAccess files, int offset) {
    document = Parsed.of(input, files);
    this.files = files;
    this.offset = offset;
    name = Occurrence.at(document, offset).orElse(null);
  }

  /** Also of an import, and of an object in a written house. What is built in has none. */
  public Optional<Place> definition() {
    if (name != null) {
      return declaration(document, name.target());
    }
    return document.at(offset, Mention.class).flatMap(this::item).or(this::namedFile);
  }

  /** In this document, the one that declares the name, and those of the others that use it. */
  public List<Place> references(Function<String, List<Input>> mentioning) {
    return name == null
        ? List.of()
        : readers(mentioning).stream().flatMap(reader -> usesIn(reader).stream()).toList();
  }

  public List<Place> highlights() {
    return name == null ? List.of() : usesIn(document);
  }

  /** The name at the cursor, if it can be changed. */
  public Span renamed() {
    if (name == null) {
      throw new RefusedException(
          "There is no name here to change, or its declaration has a syntax error.");
    } else if (declaration(document, name.target()).isEmpty()) {
      throw new RefusedException(word() + " is built in.");
    }
    return name.span();
  }

  /** Refused if a use could be missed, or if any name would then mean something else. */
  public Map<Input, List<TextEdit>> rename(String to, Function<String, List<Input>> mentioning) {
    renamed();
    if (!to.equals(PlanText.name(to))) {
      throw new RefusedException(
          "'"
              + to
              + "' cannot be a name: use letters, digits and _, and do not begin with a digit.");
    }
    Map<Input, List<TextEdit>> edits = new LinkedHashMap<>();
    Map<Path, String> buffers = new HashMap<>(files.buffers());
    List<Parsed> readers = readers(mentioning);
    for (Parsed reader : readers) {
      requireWhole(reader);
      if (!sameSpelling(to) && !strings(to, reader).isEmpty()) {
        throw clash(to, reader);
      }
      List<TextEdit> own =
          Stream.concat(
                  usesIn(reader).stream().map(use -> new TextEdit(use.span, to)),
                  strings(word(), reader).stream()
                      .map(span -> new TextEdit(span, Argument.quote(to))))
              .sorted(Comparator.comparingInt(edit -> edit.span().start()))
              .toList();
      edits.put(reader.input(), own);
      Optional.ofNullable(reader.input().file())
          .ifPresent(file -> buffers.put(file, TextEdit.apply(reader.input().text(), own)));
    }
    for (Parsed reader : readers) {
      Parsed after =
          Parsed.of(
              reader
                  .input()
                  .withText(
                      TextEdit.apply(
                          reader.input().text(), edits.getOrDefault(reader.input(), List.of()))),
              new FileAccess(buffers, files.confinedTo()));
      if (!meanings(after).equals(meanings(reader)) || clashes(after) > clashes(reader)) {
        throw clash(to, reader);
      }
    }
    edits.values().removeIf(List::isEmpty);
    return edits;
  }

  private static RefusedException clash(String to, Parsed reader) {
    return new RefusedException(
        "'" + to + "' would clash with another name in " + reader.input().name() + ".");
  }

  private boolean sameSpelling(String to) {
    return new Argument(to, true).sameAs(new Argument(word(), false));
  }

  private List<Span> strings(String spelling, Parsed reader) {
    Object wanted = identity(document, Objects.requireNonNull(name).target());
    return EntityStrings.spelling(
        spelling, reader, entity -> identity(reader, entity).equals(wanted));
  }

  private String word() {
    return Objects.requireNonNull(name).span().of(document.input().text());
  }

  private List<Parsed> readers(Function<String, List<Input>> mentioning) {
    Map<Optional<Path>, Parsed> readers =
        new LinkedHashMap<>(Map.of(Optional.ofNullable(document.input().file()), document));
    Optional<Input> home =
        declaration(document, Objects.requireNonNull(name).target()).map(Place::input);
    if (document.input().file() != null) {
      // A file may spell an entity in strings alone, so each that imports any is looked at.
      Stream.concat(
              home.stream(),
              mentioning.apply(name.target() instanceof Entity ? "import" : word()).stream())
          .forEach(
              input ->
                  readers.computeIfAbsent(
                      Optional.ofNullable(input.file()), file -> Parsed.of(input, files)));
    }
    return readers.values().stream()
        .filter(reader -> home.isEmpty() || sees(reader, home.get()))
        .toList();
  }

  private static boolean sees(Parsed reader, Input home) {
    return VisibleModels.from(reader.model()).stream()
        .anyMatch(
            model ->
                !Builtins.has(model)
                    && Objects.equals(reader.documents().inputOf(model).file(), home.file()));
  }

  private List<Place> usesIn(Parsed reader) {
    Object wanted = identity(document, Objects.requireNonNull(name).target());
    return Occurrence.in(reader.model()).stream()
        .filter(
            each ->
                !each.target().eIsProxy()
                    && each.span().of(reader.input().text()).equals(word())
                    && identity(reader, each.target()).equals(wanted))
        .map(each -> new Place(reader.input(), each.span(), each.declares()))
        .toList();
  }

  private void requireWhole(Parsed reader) {
    for (BrokenDeclaration broken : SyntaxReport.of(reader.model())) {
      if (Lexeme.code(broken.span().of(reader.input().text())).stream()
          .anyMatch(lexeme -> lexeme.is(word()))) {
        throw new RefusedException(
            "Mend the syntax error in "
                + reader.input().name()
                + ", line "
                + (reader.text().line(broken.error().span().start()) + 1)
                + ", first: "
                + word()
                + " may be used there.");
      }
    }
  }

  private static List<Object> meanings(Parsed reader) {
    return Occurrence.in(reader.model()).stream()
        .map(each -> each.target().eIsProxy() ? "" : identity(reader, each.target()))
        .toList();
  }

  private static long clashes(Parsed reader) {
    List<List<Object>> declared =
        Occurrence.in(reader.model()).stream()
            .filter(Occurrence::declares)
            .map(
                each ->
                    List.<Object>of(
                        each.target().eContainer() instanceof Model
                            ? ""
                            : EcoreUtil2.getContainerOfType(each.target(), Declaration.class),
                        each.target().eContainer() instanceof Model ? "" : each.target().eClass(),
                        each.span().of(reader.input().text())))
            .toList();
    return declared.size() - declared.stream().distinct().count();
  }

  /** The same for one thing in every parse of its file, whatever it is named. */
  private static Object identity(Parsed reader, EObject target) {
    return Builtins.has(target)
        ? target
        : List.of(
            Optional.ofNullable(reader.documents().inputOf(target).file()),
            target.eResource().getURIFragment(target));
  }

  private static Optional<Place> declaration(Parsed reader, EObject target) {
    return Builtins.has(target)
        ? Optional.empty()
        : Optional.of(
            new Place(reader.documents().inputOf(target), Occurrence.nameOf(target), true));
  }

  private Optional<Place> item(Mention mention) {
    Declaration owner = EcoreUtil2.getContainerOfType(mention, Declaration.class);
    return Stream.concat(
            Stream.of(owner),
            owner.eCrossReferences().stream()
                .flatMap(task -> Stream.concat(Stream.of(task), task.eCrossReferences().stream())))
        .filter(
            house -> house instanceof HouseDeclaration && !house.eIsProxy() && !Builtins.has(house))
        .flatMap(house -> EcoreUtil2.getAllContentsOfType(house, Mention.class).stream())
        .filter(
            each ->
                (each.eContainer() instanceof Item || each.eContainer() instanceof Room)
                    && each.getClassName().equalsIgnoreCase(mention.getClassName()))
        .findFirst()
        .map(each -> new Place(document.documents().inputOf(each), Spans.of(each), true));
  }

  private Optional<Place> namedFile() {
    return document
        .at(offset, Element.class)
        .flatMap(
            element -> {
              String written =
                  element instanceof Import clause
                      ? clause.getFile()
                      : element instanceof HouseDeclaration house ? house.getFile() : null;
              try {
                return written == null
                    ? Optional.empty()
                    : Optional.of(document.documents().resolve(element, written))
                        .filter(Files::exists)
                        .map(file -> new Place(Input.ofFile(written, file, ""), Span.at(0), true));
              } catch (UnreadableException e) {
                return Optional.empty();
              }
            });
  }
}
