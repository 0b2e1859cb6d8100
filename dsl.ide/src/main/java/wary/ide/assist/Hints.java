package wary.ide.assist;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import wary.dsl.check.Answer;
import wary.dsl.check.Report;
import wary.dsl.document.Spans;
import wary.dsl.model.Call;
import wary.dsl.model.Reading;
import wary.dsl.report.RunStory;
import wary.dsl.source.ScriptSource;
import wary.dsl.text.Span;

/** What each step of a script, and each action of a plan, changes. */
public final class Hints {
  private static final int LONGEST = 80;

  private Hints() {}

  public static List<InlayHint> within(Span shown, Parsed document, Report report) {
    Map<Integer, String> hints = new TreeMap<>();
    for (Answer answer : report.answers()) {
      ScriptSource source = answer.source();
      if (source != null && answer.heading().span().meets(shown)) {
        List<List<String>> changes = RunStory.changes(answer);
        IntStream.range(0, changes.size())
            .forEach(
                index ->
                    hints.put(
                        source.sites().get(index).line().end(),
                        String.join(", ", changes.get(index))));
      }
    }
    for (Call call : document.all(Call.class)) {
      if (!(call.eContainer() instanceof Reading) && Spans.of(call).meets(shown)) {
        hints.put(
            Spans.of(call).end(),
            CallEffects.effects(call).stream()
                .map(CallEffects::outcome)
                .collect(Collectors.joining("; ")));
      }
    }
    return hints.entrySet().stream()
        .filter(hint -> !hint.getValue().isEmpty() && shown.meets(Span.at(hint.getKey())))
        .map(
            each -> {
              InlayHint hint =
                  new InlayHint(
                      Positions.position(document.text(), each.getKey()),
                      Either.forLeft(StringUtils.abbreviate(each.getValue(), LONGEST)));
              hint.setPaddingLeft(true);
              return hint;
            })
        .toList();
  }
}
