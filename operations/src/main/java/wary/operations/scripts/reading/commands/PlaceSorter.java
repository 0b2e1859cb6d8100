package wary.operations.scripts.reading.commands;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.reading.referents.ReferentResolver;

/**
 * Tells the places that say which thing is meant from those that say where it goes. The house
 * decides: in "put the mug on the desk in the sink" a mug is on the desk, and no desk is in a sink.
 */
final class PlaceSorter {
  /** The thing with the places that single it out, and its destination with the same. */
  record Sorted(NounPhrase object, @Nullable Place destination) {}

  private final ReferentResolver referents;

  PlaceSorter(ReferentResolver referents) {
    this.referents = referents;
  }

  /**
   * Sorts the places of a clause that moves a thing.
   *
   * @param prefersSource whether a place that could be either is taken for where the thing is
   */
  Sorted sort(NounPhrase thing, List<Place> written, boolean prefersSource) {
    List<Place> chained = chained(written);
    NounPhrase object = thing.at(chained.stream().filter(Place::isSource).toList());
    List<Place> places = chained.stream().filter(PlaceSorter::canBeADestination).toList();
    if (places.isEmpty()) {
      return new Sorted(object, null);
    }
    int goal = Iterables.indexOf(places, Place::isGoal);
    if (goal < 0 && prefersSource && referents.exists(object.at(places))) {
      return new Sorted(object.at(places), null);
    }
    int split = goal >= 0 ? goal : firstDestination(object, places);
    return new Sorted(
        object.at(places.subList(0, split)), destination(places.subList(split, places.size())));
  }

  /** "For the table" can name a destination, and "for the cake" cannot. */
  private static boolean canBeADestination(Place place) {
    return switch (place.preposition()) {
      case FOR -> place.object().isFurniture();
      case WITH, THROUGH -> false;
      default -> !place.isSource();
    };
  }

  /** Folds "of the kitchen" and, after a source, "in the kitchen" into the place before them. */
  private List<Place> chained(List<Place> places) {
    List<Place> chained = new ArrayList<>();
    for (Place place : places) {
      Place last = chained.isEmpty() ? null : chained.get(chained.size() - 1);
      if (last != null && describes(place, last)) {
        chained.set(chained.size() - 1, new Place(last.preposition(), last.object().at(place)));
      } else {
        chained.add(place);
      }
    }
    return chained;
  }

  private boolean describes(Place place, Place earlier) {
    boolean canLocateASource =
        earlier.isSource() && !earlier.object().isRoom() && place.preposition().isLocation();
    return place.preposition() == Preposition.OF
        || (canLocateASource && referents.exists(earlier.object().at(place)));
  }

  /** Returns the first index at which the places before and after it both agree with the house. */
  private int firstDestination(NounPhrase object, List<Place> places) {
    for (int split = 0; split < places.size(); split++) {
      boolean objectIsThere = split == 0 || referents.exists(object.at(places.subList(0, split)));
      if (objectIsThere && areOnePlace(places.subList(split, places.size()))) {
        return split;
      }
    }
    return places.get(0).object().isRoom() ? 0 : places.size() - 1;
  }

  private boolean areOnePlace(List<Place> places) {
    NounPhrase first = places.get(0).object();
    List<Place> rest = places.subList(1, places.size());
    return rest.isEmpty()
        || (first.isFurniture() && rest.get(0).preposition() == Preposition.NEAR)
        || referents.exists(first.at(rest));
  }

  /** In "to the kitchen, on the table" the table is the destination. */
  private static Place destination(List<Place> places) {
    Place first = places.get(0);
    List<Place> rest = places.subList(1, places.size());
    if ((first.object().isRoom() || first.object().isPronoun())
        && !rest.isEmpty()
        && !rest.get(0).object().isRoom()) {
      Place inner = rest.get(0);
      return first.object().isRoom()
          ? new Place(inner.preposition(), inner.object().at(first))
          : inner;
    }
    List<Place> details =
        rest.stream().filter(place -> place.preposition() != Preposition.FOR).toList();
    return new Place(first.preposition(), first.object().at(details));
  }
}
