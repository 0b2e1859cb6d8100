package wary.packaging;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The licences under which a library may be bundled. Where it offers several, the first is used.
 */
enum Licence {
  APACHE("Apache-2.0", "apache.*2", Duty.STANDARD_TEXT),
  EPL("EPL-2.0", "(epl|eclipse public).*2", Duty.STANDARD_TEXT),
  MIT_0("MIT-0", "^mit-0$", Duty.NONE),
  PUBLIC_DOMAIN("public domain", "^public domain$", Duty.NONE),
  MIT("MIT", "\\bmit\\b", Duty.OWN_TEXT),
  BSD("BSD", "\\bbsd\\b", Duty.OWN_TEXT);

  /** What must be handed on with the library. */
  enum Duty {
    NONE,
    /** The licence's text, which is the same for every library. */
    STANDARD_TEXT,
    /** The library's own copy of the licence, which names the holders of its copyright. */
    OWN_TEXT
  }

  final String title;
  final Duty duty;
  private final String pattern;

  Licence(String title, String pattern, Duty duty) {
    this.title = title;
    this.pattern = pattern;
    this.duty = duty;
  }

  /** Picks from the names in a pom, which are free text. */
  static Optional<Licence> among(List<String> names) {
    return Arrays.stream(values())
        .filter(
            licence ->
                names.stream()
                    .anyMatch(
                        Pattern.compile(licence.pattern, Pattern.CASE_INSENSITIVE).asPredicate()))
        .findFirst();
  }
}
