package wary.llm.replies;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one tolerant reader: takes an answer out of a reply as models really write them. */
public final class ReplyText {
  private static final String TAG = "(?:think|thinking|reasoning)>";
  private static final Pattern THOUGHT_ENDS = Pattern.compile("</" + TAG, Pattern.CASE_INSENSITIVE);
  private static final Pattern THOUGHT_BEGINS =
      Pattern.compile("<" + TAG, Pattern.CASE_INSENSITIVE);
  private static final Pattern FENCED =
      Pattern.compile("```(?:[\\w+-]*+\\h*+\\R)?+(.*?)(?:```|\\z)", Pattern.DOTALL);
  private static final Pattern BARE_LIST = Pattern.compile("\\[\\s*+[\"'\u201C{\\[]");

  /** A model that repeats itself is not read over and over. */
  private static final int MOST_TRIED = 8;

  private final String text;

  private ReplyText(String text) {
    this.text = text;
  }

  /**
   * What follows the last closing think tag. Empty if a thought was left open, which means a cut.
   */
  public static Optional<ReplyText> afterThinking(String reply) {
    int start = THOUGHT_ENDS.matcher(reply).results().mapToInt(MatchResult::end).max().orElse(0);
    String answer = reply.substring(start).strip();
    return THOUGHT_BEGINS.matcher(answer).find()
        ? Optional.empty()
        : Optional.of(new ReplyText(answer));
  }

  public String text() {
    return text;
  }

  /** The last fenced block that has anything in it, or else the whole text. */
  public String unfenced() {
    return FENCED
        .matcher(text)
        .results()
        .map(block -> block.group(1).strip())
        .filter(block -> !block.isEmpty())
        .reduce((earlier, later) -> later)
        .orElse(text);
  }

  /**
   * The JSON list or object under a key, in any case, or else a list that stands alone. The last
   * counts, since models restate the format or a first try before they answer.
   *
   * @return empty when the reply has nothing that looks like one
   * @throws UnusableReplyException when it has, and it cannot be read
   */
  public Optional<JsonElement> json(String key) throws UnusableReplyException {
    Pattern keyed =
        Pattern.compile(
            "\\b" + Pattern.quote(key) + "[\"'\u201D]?+\\s*+[:=]\\s*+(?=\\{|\\[\\s*+[^\\p{L}])",
            Pattern.CASE_INSENSITIVE);
    List<Integer> starts = keyed.matcher(text).results().map(MatchResult::end).toList();
    for (int index = starts.size() - 1; index >= Math.max(0, starts.size() - MOST_TRIED); index--) {
      Optional<JsonElement> value = LooseJson.read(text, starts.get(index));
      if (value.isPresent()) {
        return value;
      }
    }
    String block = unfenced();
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
}
