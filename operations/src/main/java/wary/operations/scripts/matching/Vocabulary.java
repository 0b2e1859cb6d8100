package wary.operations.scripts.matching;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The little English that matching needs: stems, and the words that carry no action or object. */
public final class Vocabulary {
  static final Set<String> DETERMINERS =
      setOf(
          "a an the my his her their our your some this that these those each every both another");
  static final Set<String> PRONOUNS = setOf("it them");
  static final Set<String> CONJUNCTIONS =
      setOf("and then after afterwards before while when once until so but instead");
  static final Set<String> NEGATIONS =
      setOf(
          "not never without nor neither avoid avoiding refrain dont doesnt didnt cannot cant wont shouldnt mustnt couldnt wouldnt unable");

  private static final Set<String> FILLERS =
      setOf(
          "i we you he she they me myself person character robot someone please will would should can must am is are was be have has"
              + " want need like going first next now finally also again just there here all of for with from to in on at by up down out off"
              + " back over away around inside step steps done");
  private static final Map<String, String> SAME =
      Splitter.on(' ')
          .withKeyValueSeparator('=')
          .split(
              "into=in inside=in onto=on upon=on toward=to towards=to sat=sit took=take got=get went=go goes=go ate=eat drank=drink"
                  + " ran=run found=find lying=lie stood=stand held=hold wore=wear threw=throw woke=wake slept=sleep came=come hung=hang");
  private static final Pattern WORD = Pattern.compile("[\\p{L}][\\p{L}\\d]*");
  private static final Pattern ENDING = Pattern.compile("(?<=...)(?:ing|ed|es|s)$");
  private static final Pattern SILENT = Pattern.compile("(?<=..)e$|(?<=(.))\\1$");

  private Vocabulary() {}

  public static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT).replaceAll("['\u2019]|<char\\d+>", ""))
        .results()
        .map(found -> SAME.getOrDefault(found.group(), found.group()))
        .toList();
  }

  /** Returns a crude stem, which is the same for "close", "closes", "closed" and "closing". */
  public static String stem(String word) {
    return SILENT.matcher(ENDING.matcher(word).replaceFirst("")).replaceFirst("");
  }

  public static boolean isNegation(String word) {
    return NEGATIONS.contains(word);
  }

  public static boolean isFiller(String word) {
    return FILLERS.contains(word)
        || DETERMINERS.contains(word)
        || (word.endsWith("ly") && word.length() > "jelly".length());
  }

  /** Returns the position of the first word that is no filler. */
  static int firstMeaningful(List<String> words) {
    return (int) words.stream().takeWhile(Vocabulary::isFiller).count();
  }

  static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static Set<String> setOf(String words) {
    return Set.of(words.split(" ", -1));
  }
}
