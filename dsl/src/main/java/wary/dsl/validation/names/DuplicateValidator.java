package wary.dsl.validation.names;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.DuplicateClause;
import wary.dsl.diagnostics.DuplicateName;
import wary.dsl.document.Spans;
import wary.dsl.grammar.Lexeme;
import wary.dsl.model.At;
import wary.dsl.model.Bounds;
import wary.dsl.model.Clearance;
import wary.dsl.model.Declaration;
import wary.dsl.model.DefaultDuration;
import wary.dsl.model.Description;
import wary.dsl.model.Destination;
import wary.dsl.model.FloorPlan;
import wary.dsl.model.Goal;
import wary.dsl.model.Hazard;
import wary.dsl.model.HouseDeclaration;
import wary.dsl.model.Item;
import wary.dsl.model.Level;
import wary.dsl.model.MapFile;
import wary.dsl.model.Never;
import wary.dsl.model.NumberingClause;
import wary.dsl.model.Photo;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanState;
import wary.dsl.model.Robot;
import wary.dsl.model.Room;
import wary.dsl.model.Routine;
import wary.dsl.model.Size;
import wary.dsl.model.Start;
import wary.dsl.model.StartIn;
import wary.dsl.model.TargetClause;
import wary.dsl.model.TickLength;
import wary.dsl.scoping.NamedElements;
import wary.runtime.text.SourceText;

/** Reports names and clauses that stand twice where only one may. */
public final class DuplicateValidator {
  private static final Set<Class<?>> SINGLE_CLAUSES =
      Set.of(
          Description.class,
          StartIn.class,
          NumberingClause.class,
          TargetClause.class,
          At.class,
          Size.class,
          Bounds.class,
          Start.class,
          Destination.class,
          Robot.class,
          Clearance.class,
          FloorPlan.class,
          MapFile.class,
          Level.class,
          Photo.class,
          TickLength.class,
          DefaultDuration.class);

  private final SourceText text;
  private final Map<String, EObject> seen = new HashMap<>();

  /** Creates a validator for the members of one file or block. */
  public DuplicateValidator(SourceText text) {
    this.text = text;
  }

  public static void checkMembers(
      Declaration declaration, SourceText text, Consumer<Diagnostic> report) {
    DuplicateValidator members = new DuplicateValidator(text);
    NamedElements.members(declaration)
        .forEach(member -> members.checkNext(member).ifPresent(report));
    if (!(declaration instanceof HouseDeclaration || declaration instanceof Plan)) {
      return;
    }
    for (EObject part : EcoreUtil2.eAllContents(declaration)) {
      if (part instanceof Room
          || part instanceof Item
          || part instanceof PlanState
          || part instanceof Routine) {
        DuplicateValidator traits = new DuplicateValidator(text);
        part.eContents().forEach(trait -> traits.checkNext(trait).ifPresent(report));
      }
    }
  }

  public Optional<Diagnostic> checkNext(EObject member) {
    if (SINGLE_CLAUSES.contains(member.eClass().getInstanceClass())) {
      return earlier(member.eClass().getName(), member)
          .map(line -> DuplicateClause.at(Spans.of(member), keyword(member), line));
    }
    String name = NamedElements.name(member);
    if (name == null) {
      return Optional.empty();
    }
    String kind = kind(member);
    return earlier(kind + " " + name, member)
        .map(line -> DuplicateName.at(Spans.ofName(member), kind, name, line));
  }

  /** Reads a clause's keyword from its text. Only "start in" needs two words to be told apart. */
  private static String keyword(EObject clause) {
    List<Lexeme> words = Lexeme.withoutComments(Spans.tokenText(clause));
    return words.get(0).text() + (clause instanceof StartIn ? " " + words.get(1).text() : "");
  }

  private Optional<Integer> earlier(String key, EObject member) {
    return Optional.ofNullable(seen.putIfAbsent(key, member))
        .map(first -> text.line(Spans.of(first).start()) + 1);
  }

  /** Returns a member's kind. Hazards, nevers and goals share one set of names, as rules. */
  public static String kind(EObject member) {
    return member instanceof Hazard || member instanceof Never || member instanceof Goal
        ? "rule"
        : NamedElements.kind(member.eClass());
  }
}
