package wary.operations.scripts.english.words;

import java.util.Optional;
import wary.runtime.text.LowerCaseEnum;

/** The prepositions that Wary tells apart. The phrase table turns their synonyms into these. */
public enum Preposition implements LowerCaseEnum {
  IN,
  ON,
  AT,
  NEAR,
  TO,
  INTO,
  ONTO,
  FROM,
  OFF,
  OF,
  WITH,
  FOR,
  THROUGH;

  public static Optional<Preposition> of(Token token) {
    return token.marker() == Marker.WORD
        ? LowerCaseEnum.parse(values(), token.text())
        : Optional.empty();
  }

  /** Returns whether it can only name where something goes. */
  public boolean isGoal() {
    return this == TO || this == INTO || this == ONTO;
  }

  /** Returns whether it can name where something is, as well as where it goes. */
  public boolean isLocation() {
    return this == IN || this == ON || this == AT || this == NEAR;
  }

  public boolean isSource() {
    return this == FROM || this == OFF || this == OF;
  }
}
