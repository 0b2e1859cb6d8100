package wary.llm.replies;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wary.runtime.text.CodeFences;

/** A reply's answer, with tolerant ways to read it as models really write it. */
public record ReplyText(String text) {
  private static final Pattern REFUSAL =
      Pattern.compile(
          "(?i)[^.\\n]{0,60}\\bI(?: can.?t| cannot| won.?t| will not|(?:.m| am) (?:unable|not able) to) (?:help|assist|comply|provide)");
  private static final Pattern LIST_ITEM =
      Pattern.compile(
          "\\h*+(?:(?i:\\W*step\\h*+)?\\d++[.):]|[-*\u2022]\\h|(?:<char\\d++>\\h*+)?\\[\\w++])");

  /** What stands around an answer may name a verb and an object too: "To watch tv: ...". */
  private static final Pattern CHATTER =
      Pattern.compile(
          "(?im)^[^,\\r\\n]*:\\h*$|^\\h*+(?:sure|certainly|ok|okay|here|to|the|steps?)\\b[^:\\r\\n]*+:|\\b(?:let me know|would you like|i hope|feel free|note:).*");

  private static final Pattern BARE_LIST = Pattern.compile("\\[\\s*+[\"'\u201C{\\[]");

  private static final Pattern STRING_OR_BRACKET =
      Pattern.compile(
          TruncationDetector.STRING.pattern()
              + "|(?<close>[\\]}])|(?<open>[\\[{])(?=(?<json>\\s*+[\"'{\\[])?)");

  /** A model that repeats itself is not read over and over. */
  private static final int MAX_TRIED = 8;

  /** Returns the answer without the model's reasoning, or empty if the reasoning never ends. */
  public static Optional<ReplyText> of(String reply) {
    return ReasoningFilter.answerOf(reply).map(ReplyText::new);
  }

  /** Returns whether it opens by declining, which servers report as an ordinary reply. */
  public boolean declines() {
    return REFUSAL.matcher(text).lookingAt();
  }

  /** Returns what the user should know about a reply that was read in spite of its form. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (TruncationDetector.isLeftOpen(text)) {
      warnings.add(
          "the reply leaves a bracket or a code fence open and was read as if closed, so its end may be missing");
    }
    if (outermostValues().size() > 1) {
      warnings.add("the reply has several different JSON answers, and only one was read");
    }
    return warnings;
  }

  private Set<JsonElement> outermostValues() {
    Set<JsonElement> values = new HashSet<>();
    Matcher token = STRING_OR_BRACKET.matcher(text);
    int depth = 0;
    int tried = 0;
    while (token.find() && tried < MAX_TRIED) {
      if (token.group("close") != null) {
        depth = Math.max(0, depth - 1);
      } else if (token.group("open") != null) {
        if (depth == 0 && token.group("json") != null) {
          LooseJson.read(text, token.start()).ifPresent(values::add);
          tried++;
        }
        depth++;
      }
    }
    return values;
  }

  /** Returns an answer in words without the talk around it, preferring fenced text and lists. */
  public String prose() {
    String body = CodeFences.contentsOrText(text);
    List<String> items = body.lines().filter(line -> LIST_ITEM.matcher(line).lookingAt()).toList();
    return items.size() > 1 ? String.join("\n", items) : CHATTER.matcher(body).replaceAll("");
  }

  /** Returns what is in each code fence. */
  public List<String> blocks() {
    return CodeFences.contents(text);
  }

  /**
   * Returns the JSON list or object under a key of any case, or else a list that stands alone. The
   * last counts, since models restate the format or a first try before they answer.
   *
   * @return empty when the reply has nothing that looks like one
   * @throws UnusableReplyException when it has, and it cannot be read
   */
  public Optional<JsonElement> json(String key) throws UnusableReplyException {
    List<Integer> starts = keyed(key).matcher(text).results().map(MatchResult::end).toList();
    for (int index = starts.size() - 1; index >= Math.max(0, starts.size() - MAX_TRIED); index--) {
      Optional<JsonElement> value = LooseJson.read(text, starts.get(index));
      if (value.filter(found -> !found.equals(new JsonArray())).isPresent()
          || (value.isPresent() && starts.size() == 1)) {
        return value;
      }
    }
    String block = CodeFences.contentsOrText(text);
    Matcher bare = BARE_LIST.matcher(block);
    if (starts.isEmpty() && !bare.find()) {
      return Optional.empty();
    }
    Optional<JsonElement> list =
        starts.isEmpty() ? LooseJson.read(block, bare.start()) : Optional.empty();
    return Optional.of(
        list.orElseThrow(
            () -> new UnusableReplyException("the value of \"" + key + "\" is not valid JSON")));
  }

  /** Returns the JSON under a key as {@link #json} does, but never a list that stands alone. */
  public Optional<JsonElement> jsonUnder(String key) throws UnusableReplyException {
    return keyed(key).matcher(text).find() ? json(key) : Optional.empty();
  }

  private static Pattern keyed(String key) {
    return Pattern.compile(
        "\\b" + Pattern.quote(key) + "[\"'\u201D]?+\\s*+[:=]\\s*+(?=\\{|\\[\\s*+[^\\p{L}])",
        Pattern.CASE_INSENSITIVE);
  }
}
