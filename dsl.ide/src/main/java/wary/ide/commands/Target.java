package wary.ide.commands;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.grammar.BrokenDeclaration;
import wary.dsl.grammar.BrokenDeclarations;
import wary.dsl.model.Declaration;
import wary.dsl.scoping.NamedElements;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.BlockedAnswer;
import wary.runtime.text.LowerCaseEnum;
import wary.runtime.text.Span;

/**
 * A declaration that a command can be aimed at, whether it parses or not.
 *
 * @param kind its keyword, such as script or scenario
 * @param syntaxError why it does not parse, or null if it does
 */
record Target(String name, String kind, Span span, @Nullable String syntaxError) {
  /** Lists a Wary document's declarations, in the order of the text. */
  static List<Target> allIn(SourceDocument input) {
    ParsedDocument document = ParsedDocument.of(input, FileAccess.DISK);
    List<Target> all = new ArrayList<>();
    for (var element : document.model().getElements()) {
      if (element instanceof Declaration each) {
        all.add(
            new Target(each.getName(), NamedElements.kind(each.eClass()), Spans.of(each), null));
      }
    }
    for (BrokenDeclaration broken : BrokenDeclarations.of(document.model())) {
      all.add(
          BlockedAnswer.of(broken)
              .map(answer -> of(answer.heading(), broken.error().message()))
              .orElse(
                  new Target(
                      broken.name(), broken.keyword(), broken.span(), broken.error().message())));
    }
    all.sort(Comparator.comparingInt(target -> target.span.start()));
    return all;
  }

  static Target of(Answer.Heading heading, @Nullable String syntaxError) {
    return new Target(heading.name(), heading.kind().word(), heading.span(), syntaxError);
  }

  boolean isAnswer() {
    return LowerCaseEnum.parse(Answer.Kind.values(), kind).isPresent();
  }
}
