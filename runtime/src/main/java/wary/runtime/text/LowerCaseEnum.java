package wary.runtime.text;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Marks an enum whose constants are written in lower case in a document. */
public interface LowerCaseEnum {
  String name();

  default String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the constant that a word spells, ignoring case. */
  static <T extends LowerCaseEnum> Optional<T> parse(T[] constants, String word) {
    for (T constant : constants) {
      if (constant.word().equalsIgnoreCase(word)) {
        return Optional.of(constant);
      }
    }
    return Optional.empty();
  }

  static List<String> words(LowerCaseEnum[] constants) {
    return Arrays.stream(constants).map(LowerCaseEnum::word).toList();
  }
}
