package wary.operations.scripts.reading.referents;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.reading.clauses.Clause;

/** Remembers the things that the description has named so far, for the words that refer back. */
public final class Discourse {
  record Mention(Referent referent, Clause clause, boolean isObject) {}

  /** The latest clause comes first, and within a clause the object comes before the places. */
  private final List<Mention> mentions = new ArrayList<>();

  /** These were fetched or asked for, and no clause has said yet where they go. */
  private final Set<Referent> undelivered = new LinkedHashSet<>();

  private @Nullable Referent room;

  public void mentionObject(Referent referent, Clause clause) {
    mentions.add(0, new Mention(referent, clause, true));
  }

  public void mentionPlace(Referent referent, Clause clause) {
    int at = (int) mentions.stream().takeWhile(each -> each.clause.equals(clause)).count();
    mentions.add(at, new Mention(referent, clause, false));
  }

  List<Mention> mentions() {
    return Collections.unmodifiableList(mentions);
  }

  Stream<Referent> recent() {
    return mentions.stream().map(Mention::referent);
  }

  public void setDelivered(Referent referent, boolean delivered) {
    if (delivered) {
      undelivered.remove(referent);
    } else {
      undelivered.add(referent);
    }
  }

  public Set<Referent> undelivered() {
    return Collections.unmodifiableSet(undelivered);
  }

  /** From here on, "the light" is this room's. */
  public void enter(Referent other) {
    room = other;
  }

  @Nullable Referent room() {
    return room;
  }

  /** Returns the furniture or room that was named last, and that is not the thing itself. */
  public Optional<Referent> lastPlace(List<Referent> moved) {
    List<Mention> places =
        mentions.stream()
            .filter(each -> !moved.contains(each.referent))
            .filter(each -> each.referent.isFixed() || each.referent.can(Affordances::canHold))
            .toList();
    return places.stream()
        .filter(each -> !undelivered.contains(each.referent))
        .filter(each -> isFurniture(each) || !namesFurnitureAsAPlace(each.clause, places))
        .findFirst()
        .or(() -> places.stream().findFirst())
        .map(Mention::referent);
  }

  /** After "put the bowl on the table", "there" is the table, although a bowl holds things too. */
  private static boolean namesFurnitureAsAPlace(Clause clause, List<Mention> places) {
    return places.stream()
        .anyMatch(
            each -> each.clause.sharesHeadWith(clause) && !each.isObject && isFurniture(each));
  }

  private static boolean isFurniture(Mention mention) {
    return mention.referent.isFixed() && !mention.referent.isRoom();
  }

  Optional<Referent> lastNamedObject() {
    return mentions.stream()
        .filter(each -> each.isObject && each.referent.phrase().noun() != null)
        .map(Mention::referent)
        .findFirst();
  }
}
