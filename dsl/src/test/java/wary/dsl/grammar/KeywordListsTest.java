package wary.dsl.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.AbstractRule;
import org.junit.jupiter.api.Test;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.model.ModelPackage;
import wary.dsl.outline.PlanWriter;
import wary.dsl.scoping.NamedElements;
import wary.dsl.testing.GrammarRules;
import wary.dsl.testing.MarkedSources;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Target;
import wary.runtime.text.LowerCaseEnum;

/** Holds each hand-written list of keywords to the grammar. */
class KeywordListsTest {
  private static final Set<String> NEVER_VERBS = Set.of("not", "true", "false", "when");

  @Test
  void theTopLevelKeywordsAreThoseOfTheGrammar() {
    assertThat(Keywords.TOP_LEVEL)
        .containsExactlyInAnyOrderElementsOf(GrammarRules.firstWords("Element"));
    List<String> withBlocks =
        GrammarRules.blocks().stream()
            .filter(rule -> ModelPackage.Literals.DECLARATION.isSuperTypeOf(type(rule)))
            .flatMap(rule -> GrammarRules.firstWords(rule).stream())
            .toList();
    assertThat(Keywords.BLOCKS).containsExactlyInAnyOrderElementsOf(withBlocks);
  }

  @Test
  void aDeclarationIsCalledByItsKeyword() {
    for (String rule : List.of("Reading", "Routine", "PlanState", "ActionDeclaration")) {
      assertThat(GrammarRules.firstWords(rule)).contains(NamedElements.kind(type(rule)));
    }
    for (String rule : GrammarRules.blocks()) {
      if (ModelPackage.Literals.DECLARATION.isSuperTypeOf(type(rule))) {
        assertThat(GrammarRules.firstWords(rule)).containsExactly(NamedElements.kind(type(rule)));
      }
    }
  }

  @Test
  void everyKeywordButFourCanNameAnAction() {
    assertThat(GrammarRules.wordsIn("VerbName"))
        .isEqualTo(Sets.difference(GrammarRules.words(), NEVER_VERBS));
    assertThat(GrammarRules.words())
        .filteredOn(word -> !PlanWriter.identifier(word).equals(word))
        .hasSameElementsAs(NEVER_VERBS);
  }

  @Test
  void theMessageForABlockNamesEveryClause() {
    assertThat(SyntaxErrorMessages.BLOCKS.keySet()).hasSameElementsAs(GrammarRules.blocks());
    // These messages leave out a state's marks, and give one example for a house's objects.
    Map<String, Set<String>> leftOut =
        Map.of(
            "Plan",
            Set.of("initial", "final"),
            "Room",
            Set.of("in", "on", "description"),
            "Item",
            Set.of("in", "description"),
            "Routine",
            Set.of("description"),
            "PlanState",
            Set.of("description"));
    for (String rule : GrammarRules.blocks()) {
      assertThat(
              Sets.difference(
                  GrammarRules.clauseWords(rule), wordsOf(SyntaxErrorMessages.BLOCKS.get(rule))))
          .as(rule)
          .isEqualTo(leftOut.getOrDefault(rule, Set.of()));
    }
  }

  @Test
  void theMessageForAChoiceNamesEveryAlternative() {
    SyntaxErrorMessages.CHOICES.keySet().forEach(GrammarRules::rule);
    for (String rule : List.of("Subject", "Place", "Not")) {
      assertThat(wordsOf(SyntaxErrorMessages.CHOICES.get(rule)))
          .containsAll(GrammarRules.firstWords(rule));
    }
    Set<String> notAlternatives =
        Set.of(
            "script",
            "house",
            "step",
            "obstacle",
            "radius",
            "velocity",
            "fact",
            "not",
            "all",
            "at",
            "least");
    for (String rule :
        List.of(
            "HouseDeclaration",
            "ScriptDeclaration",
            "HouseTest",
            "StepBounds",
            "Obstacle",
            "Fact")) {
      assertThat(wordsOf(SyntaxErrorMessages.CHOICES.get(rule)))
          .containsAll(Sets.difference(GrammarRules.wordsIn(rule), notAlternatives));
    }
    assertThat(wordsOf(SyntaxErrorMessages.CHOICES.get("TargetClause")))
        .containsAll(LowerCaseEnum.words(Target.values()));
    assertThat(wordsOf(SyntaxErrorMessages.CHOICES.get("NumberingClause")))
        .containsAll(LowerCaseEnum.words(Numbering.values()));
  }

  @Test
  void anUnknownEntityCanBeDeclaredAsEachKind() {
    Diagnostic error =
        MarkedSources.check("scenario S { never n: lifting(cat) }").diagnostics().get(0);
    assertThat(error.fixes())
        .filteredOn(fix -> fix.kind() == QuickFix.Kind.DECLARE)
        .map(fix -> fix.edits().get(0).replacement().replaceAll("\\s|cat", ""))
        .hasSameElementsAs(GrammarRules.wordsIn("Entities"));
    assertThat(error.fixes()).filteredOn(fix -> fix.kind() == QuickFix.Kind.QUOTE).hasSize(1);
  }

  @Test
  void theTextMateGrammarColoursEveryKeywordAndNoOtherWord() throws IOException {
    String json = Files.readString(Path.of("../dsl.vscode/syntaxes/wary.tmLanguage.json"));
    Set<String> coloured =
        Pattern.compile("\\\\\\\\b\\(?([a-z|]{2,})\\)?\\\\\\\\b")
            .matcher(json)
            .results()
            .flatMap(list -> wordsOf(list.group(1)).stream())
            .collect(Collectors.toSet());
    assertThat(coloured).isEqualTo(GrammarRules.words());
    assertThat(json).contains("(" + String.join("|", Keywords.BLOCKS) + "|action|state|routine)");
  }

  private static EClass type(String rule) {
    AbstractRule found = GrammarRules.rule(rule);
    return (EClass) found.getType().getClassifier();
  }

  private static Set<String> wordsOf(String text) {
    return Pattern.compile("[a-z]+")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }
}
