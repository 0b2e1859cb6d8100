package wary.llm.prompts;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wary.dsl.files.TextFile;
import wary.dsl.files.UnreadableException;
import wary.llm.model.ModelException;
import wary.runtime.words.English;

/** The prompts in use: the built-in ones, but for those that a folder of the user's replaces. */
public final class Prompts {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ *(\\w+) *}}");

  private final Map<Prompt, String> texts = new EnumMap<>(Prompt.class);

  /** Reads and checks them all now, so that a slip costs no call. */
  public Prompts(@Nullable Path folder) {
    if (folder != null
        && Arrays.stream(Prompt.values())
            .noneMatch(prompt -> Files.exists(folder.resolve(prompt.fileName())))) {
      throw ModelException.badSetup(
          "the prompt folder "
              + folder
              + " has none of "
              + English.either(Arrays.stream(Prompt.values()).map(Prompt::fileName).toList())
              + "; 'wary prompts' writes them");
    }
    for (Prompt prompt : Prompt.values()) {
      Path file = folder == null ? null : folder.resolve(prompt.fileName());
      // A tape must replay on a machine with other line ends.
      texts.put(
          prompt,
          (file != null && Files.exists(file) ? read(prompt, file) : prompt.builtIn())
              .replaceAll("\\r\\n?", "\n")
              .strip());
    }
  }

  /** In one pass, so that a value is never taken for a placeholder. */
  public String fill(Prompt prompt, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(texts.get(prompt))
        .replaceAll(
            found -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(found.group(1)))));
  }

  /**
   * The texts that the experiment of that name can send, for telling whether two runs used the
   * same.
   */
  public List<String> of(String experiment) {
    return texts.entrySet().stream()
        .filter(text -> text.getKey().serves(experiment))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static String read(Prompt prompt, Path file) {
    try {
      String text = TextFile.read(file).text();
      if (text.isBlank()) {
        throw new UnreadableException("it is empty");
      }
      for (MatchResult found : PLACEHOLDER.matcher(text).results().toList()) {
        if (!prompt.placeholders().contains(found.group(1))) {
          throw new UnreadableException(
              "it has "
                  + found.group()
                  + ", but this prompt has "
                  + (prompt.placeholders().isEmpty() ? "no placeholder" : "only ")
                  + English.all(
                      prompt.placeholders().stream().map(name -> "{{" + name + "}}").toList()));
        }
      }
      return text;
    } catch (UnreadableException e) {
      throw ModelException.badSetup("cannot use the prompt " + file + ": " + e.getMessage());
    }
  }
}
