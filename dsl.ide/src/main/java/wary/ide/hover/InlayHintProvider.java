package wary.ide.hover;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.Spans;
import wary.dsl.model.Call;
import wary.dsl.model.Reading;
import wary.dsl.runs.RunFormatter;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.ide.client.Positions;
import wary.runtime.text.Span;

/** Shows what each step of a script, and each call in a plan, changes. */
public final class InlayHintProvider {
  private static final int MAX_LENGTH = 80;

  private InlayHintProvider() {}

  public static List<InlayHint> within(Span shown, ParsedDocument document, Report report) {
    Map<Integer, String> hints = new TreeMap<>();
    for (CheckedScript script : report.answers(CheckedScript.class)) {
      if (script.heading().span().touches(shown)) {
        List<List<String>> changes = RunFormatter.changes(script);
        for (int index = 0; index < changes.size(); index++) {
          int lineEnd = script.source().locations().get(index).line().end();
          hints.put(lineEnd, String.join(", ", changes.get(index)));
        }
      }
    }
    for (Call call : document.all(Call.class)) {
      if (!(call.eContainer() instanceof Reading) && Spans.of(call).touches(shown)) {
        hints.put(
            Spans.of(call).end(),
            Stream.concat(
                    CallEffects.effects(call).stream().map(CallEffects::outcome),
                    TimeHovers.durationOf(call).stream().map(time -> "takes " + time))
                .collect(Collectors.joining("; ")));
      }
    }
    return hints.entrySet().stream()
        .filter(hint -> !hint.getValue().isEmpty() && shown.touches(Span.at(hint.getKey())))
        .map(each -> hint(Positions.position(document.text(), each.getKey()), each.getValue()))
        .toList();
  }

  private static InlayHint hint(Position position, String label) {
    InlayHint hint =
        new InlayHint(position, Either.forLeft(StringUtils.abbreviate(label, MAX_LENGTH)));
    hint.setPaddingLeft(true);
    return hint;
  }
}
