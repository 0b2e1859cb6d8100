package wary.llm.prompts;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wary.llm.model.ModelException;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.BundledText;
import wary.runtime.text.English;

/** The prompts in use: the built-in ones, but for those that a folder of the user's replaces. */
public final class Prompts {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ *(\\w+) *}}");

  private static final String FIRST_RELEASE = "first-release/";

  private final Map<Prompt, String> texts = new EnumMap<>(Prompt.class);

  /** This holds the texts from the user's folder, by file name. */
  private final Map<String, String> ownTexts = new TreeMap<>();

  /** A run's hash covers these prompts. */
  private final Set<Prompt> hashed = EnumSet.allOf(Prompt.class);

  /** Reads and checks all prompts now, so that a mistake in one costs no call. */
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
      if (file != null && Files.exists(file)) {
        String text = normalized(read(prompt, file));
        ownTexts.put(prompt.fileName(), text);
        texts.put(prompt, text);
      } else {
        texts.put(prompt, normalized(prompt.builtIn()));
      }
    }
  }

  /** Returns these prompts with the first release's built-in texts, to resume one of its runs. */
  public Prompts asInFirstRelease() {
    Prompts earlier = new Prompts(null);
    earlier.ownTexts.putAll(ownTexts);
    for (Prompt prompt : Prompt.values()) {
      if (Prompt.class.getResource(FIRST_RELEASE + prompt.fileName()) == null) {
        earlier.texts.put(prompt, texts.get(prompt));
        earlier.hashed.remove(prompt);
      } else {
        earlier.texts.put(prompt, textInFirstRelease(prompt.fileName()));
      }
    }
    return earlier;
  }

  /** Returns the user's text of that name, or else the one built into the first release. */
  public String textInFirstRelease(String fileName) {
    String own = ownTexts.get(fileName);
    return own != null ? own : normalized(BundledText.text(Prompt.class, FIRST_RELEASE + fileName));
  }

  /** Returns the name and the text of each prompt from the user's folder. */
  public List<String> own() {
    return ownTexts.entrySet().stream().map(own -> own.getKey() + "\n" + own.getValue()).toList();
  }

  public boolean isOwn(Prompt prompt) {
    return ownTexts.containsKey(prompt.fileName());
  }

  /** A tape must replay on a machine with other line ends. */
  private static String normalized(String text) {
    return text.replaceAll("\\r\\n?", "\n").strip();
  }

  /** Fills the placeholders in one pass, so that a value is never taken for a placeholder. */
  public String fill(Prompt prompt, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(texts.get(prompt))
        .replaceAll(
            found -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(found.group(1)))));
  }

  /** Returns the texts that an experiment can send, to tell whether two runs used the same. */
  public List<String> of(String experiment) {
    return texts.entrySet().stream()
        .filter(text -> hashed.contains(text.getKey()) && text.getKey().serves(experiment))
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
          List<String> known =
              prompt.placeholders().stream().map(name -> "{{" + name + "}}").toList();
          String has = known.isEmpty() ? "no placeholder" : "only " + English.all(known);
          throw new UnreadableException("it has " + found.group() + ", but this prompt has " + has);
        }
      }
      return text;
    } catch (UnreadableException e) {
      throw ModelException.badSetup("cannot use the prompt " + file + ": " + e.getMessage());
    }
  }
}
