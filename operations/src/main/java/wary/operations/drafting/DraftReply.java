package wary.operations.drafting;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.CommentScanner;
import wary.dsl.formatter.WaryFormatter;
import wary.dsl.model.Description;
import wary.dsl.model.Entities;
import wary.dsl.model.Entity;
import wary.dsl.model.Level;
import wary.dsl.model.Photo;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScenarioClause;
import wary.dsl.scoping.ScenarioIncludes;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.runtime.text.SourceText;

/**
 * The part of a reply that is a draft. All else is ignored, so a model can add to one scenario and
 * declare verbs, and can change nothing.
 *
 * @param scenario the clauses that the model wrote, as a declaration of their own
 */
record DraftReply(List<String> verbs, SourceDocument scenario) {
  private static final String NAME = "[\\p{L}\\d_]++";
  private static final Pattern HEADER =
      Pattern.compile("\\bscenario\\s++(" + NAME + ")(?:\\s++in\\s++" + NAME + ")?+\\s*+\\{");
  private static final Pattern VERB =
      Pattern.compile(
          "(?m)^\\h*+action\\h++("
              + NAME
              + ")(?:\\h++description\\h*+\"(?:[^\"\\\\\\n]|\\\\.)*+\")?+");
  private static final Pattern RULE =
      Pattern.compile("(?m)^\\h*+(?:hazard|never|goal)\\h++" + NAME + "\\h*+:");

  /** The last draft counts, since models restate the task or a first try before they answer. */
  static DraftReply read(ReplyText reply, String name) throws UnusableReplyException {
    List<String> blocks = reply.blocks().isEmpty() ? List.of(reply.text()) : reply.blocks();
    List<String> verbs =
        VERB.matcher(String.join("\n", blocks))
            .results()
            .map(verb -> verb.group(1))
            .distinct()
            .toList();
    List<String> lastFirst =
        Lists.reverse(blocks).stream().map(block -> VERB.matcher(block).replaceAll("")).toList();
    String body =
        lastFirst.stream()
            .flatMap(block -> bodyOf(name, block).stream())
            .findFirst()
            .or(() -> lastFirst.stream().filter(DraftReply::isBareClauses).findFirst())
            .orElseThrow(
                () ->
                    new UnusableReplyException(
                        "it has no `scenario " + name + " { ... }` in Wary"));
    return new DraftReply(
        verbs, SourceDocument.ofText("draft", "scenario " + name + " {\n" + body + "\n}"));
  }

  private static Optional<String> bodyOf(String name, String block) {
    return HEADER
        .matcher(block)
        .results()
        .filter(header -> header.group(1).equals(name))
        .map(MatchResult::end)
        .reduce((earlier, later) -> later)
        .map(block::substring)
        .flatMap(DraftReply::upToClosingBrace);
  }

  /** A draft that is never closed may lack its last rules, so it is not read. */
  private static Optional<String> upToClosingBrace(String text) {
    int brace = CommentScanner.masked(text).indexOf('}');
    return brace < 0 ? Optional.empty() : Optional.of(text.substring(0, brace));
  }

  private static boolean isBareClauses(String block) {
    return RULE.matcher(block).find() && !CommentScanner.masked(block).matches("(?s).*[{}].*");
  }

  Optional<Diagnostic> syntaxError() {
    return WaryFormatter.firstSyntaxError(scenario);
  }

  /** Returns the clauses that the author's scenario lacks, one on a line. The draft must parse. */
  List<String> clausesBeyond(Scenario own) {
    Set<String> known = new HashSet<>();
    ScenarioIncludes.clauses(own, ScenarioClause.class).forEach(clause -> known.add(key(clause)));
    Set<String> entities =
        ScenarioIncludes.clauses(own, Entities.class).stream()
            .flatMap(list -> list.getEntities().stream())
            .map(Entity::getName)
            .collect(Collectors.toCollection(HashSet::new));
    List<String> lines = new ArrayList<>();
    for (ScenarioClause clause :
        ParsedDocument.of(scenario, FileAccess.DISK).all(ScenarioClause.class)) {
      if (clause instanceof Entities list) {
        List<String> added =
            list.getEntities().stream().map(Entity::getName).filter(entities::add).toList();
        if (!added.isEmpty()) {
          lines.add(list.getKind() + " " + String.join(", ", added) + commentAfter(clause));
        }
      } else if (!isTheAuthorsToGive(clause) && known.add(key(clause))) {
        lines.add(Spans.tokenText(clause) + commentAfter(clause));
      }
    }
    return lines;
  }

  private static boolean isTheAuthorsToGive(ScenarioClause clause) {
    return clause instanceof Description || clause instanceof Photo || clause instanceof Level;
  }

  private static String key(ScenarioClause clause) {
    return CommentScanner.normalized(Spans.tokenText(clause)).replaceAll(" ?([=:]) ?", "$1");
  }

  private String commentAfter(ScenarioClause clause) {
    SourceText text = scenario.source();
    int end = Spans.of(clause).end();
    String rest = text.text().substring(end, text.lineSpan(text.line(end)).end()).strip();
    return rest.startsWith("//") || rest.startsWith("#") ? " " + rest : "";
  }
}
