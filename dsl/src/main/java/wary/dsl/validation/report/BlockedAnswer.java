package wary.dsl.validation.report;

import java.util.Optional;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.grammar.BrokenDeclaration;
import wary.runtime.text.LowerCaseEnum;
import wary.runtime.text.Spelling;

/** Stands for an answer that does not parse, or whose house cannot be set up. */
public record BlockedAnswer(Heading heading, Diagnostic error) implements Answer {
  /** Guesses what kind of answer a broken declaration is, allowing a typo in its keyword. */
  public static Optional<Answer> of(BrokenDeclaration broken) {
    String name = broken.name().matches("[\\p{L}_].*") ? broken.name() : "";
    return Spelling.withinEdits(broken.keyword(), LowerCaseEnum.words(Answer.Kind.values()), 1)
        .findFirst()
        .flatMap(keyword -> LowerCaseEnum.parse(Answer.Kind.values(), keyword))
        .map(kind -> new Heading(name, kind, broken.span(), broken.error().span(), false))
        .map(heading -> new BlockedAnswer(heading, broken.error()));
  }
}
