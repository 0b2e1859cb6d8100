package wary.operations.scripts.reading;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Preposition;

/**
 * Tells the places that say which thing is meant from those that say where it goes. The house
 * decides: in "put the mug on the desk in the sink" a mug is on the desk, and no desk is in a sink.
 */
final class PlaceSorter {
  /** The thing with the places that single it out, and its destination with the same. */
  record Sorted(NounPhrase object, @Nullable Place destination) {}

  private final ThingFinder finder;

  PlaceSorter(ThingFinder finder) {
    this.finder = finder;
  }

  /**
   * Sorts the places of a clause that moves a thing.
   *
   * @param prefersSource whether a place that could be either is taken for where the thing is
   */
  Sorted sort(NounPhrase thing, List<Place> written, boolean prefersSource) {
    NounPhrase object = thing;
    List<Place> places = new ArrayList<>();
    for (Place place : chained(written)) {
      if (place.preposition().isSource()) {
        object = object.at(place);
      } else if (place.preposition() == Preposition.FOR
          ? place.object().isFurniture()
          : place.preposition() != Preposition.WITH && place.preposition() != Preposition.THROUGH) {
        places.add(place);
      }
    }
    int goal = Iterables.indexOf(places, place -> place.preposition().isGoal());
    if (goal < 0 && prefersSource && !places.isEmpty() && exists(at(object, places))) {
      return new Sorted(at(object, places), null);
    }
    int split = goal >= 0 ? goal : firstDestination(object, places);
    if (split < 0) {
      return new Sorted(object, null);
    }
    return new Sorted(
        at(object, places.subList(0, split)), destination(places.subList(split, places.size())));
  }

  /**
   * Adds places to a phrase. A room after furniture says which furniture, and so holds for the
   * thing too.
   */
  static NounPhrase at(NounPhrase phrase, List<Place> places) {
    NounPhrase located = phrase;
    for (Place place : places) {
      located = located.at(place);
    }
    return located;
  }

  /** Folds "of the kitchen" and, after a source, "in the kitchen" into the place before them. */
  private List<Place> chained(List<Place> places) {
    List<Place> chained = new ArrayList<>();
    for (Place place : places) {
      Place last = chained.isEmpty() ? null : chained.get(chained.size() - 1);
      boolean describes =
          last != null
              && (place.preposition() == Preposition.OF
                  || (last.preposition().isSource()
                      && place.preposition().isLocation()
                      && !last.object().isRoom()
                      && exists(last.object().at(place))));
      if (last != null && describes) {
        chained.set(chained.size() - 1, new Place(last.preposition(), last.object().at(place)));
      } else {
        chained.add(place);
      }
    }
    return chained;
  }

  private int firstDestination(NounPhrase object, List<Place> places) {
    for (int split = 0; split < places.size(); split++) {
      Place head = places.get(split);
      boolean objectIsThere = split == 0 || exists(at(object, places.subList(0, split)));
      if (objectIsThere
          && (split == places.size() - 1
              || (places.get(split + 1).preposition() == Preposition.NEAR
                  && head.object().isFurniture())
              || exists(at(head.object(), places.subList(split + 1, places.size()))))) {
        return split;
      }
    }
    boolean roomFirst = !places.isEmpty() && places.get(0).object().isRoom();
    return roomFirst ? 0 : places.size() - 1;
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
    return new Place(
        first.preposition(),
        at(
            first.object(),
            rest.stream().filter(place -> place.preposition() != Preposition.FOR).toList()));
  }

  boolean exists(NounPhrase phrase) {
    return !phrase.isPronoun()
        && (phrase.kind() == NounPhrase.Kind.ONE || !finder.find(phrase, any -> true).isEmpty());
  }
}
