package wary.operations.scripts.reading.commands;

import static wary.operations.scripts.reading.referents.GenericActions.ANY;
import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Meaning;

/**
 * A verb's meaning, with the parts of the clause that it takes.
 *
 * @param places those that are left after the verb took its thing from them
 */
record VerbUse(Meaning meaning, @Nullable NounPhrase object, List<Place> places) {
  String action() {
    return switch (meaning.kind()) {
      case ACT -> meaning.action();
      case HANDLE, AVOID -> ANY;
      case PUT, BRING, PROCESS, EMPTY, FILL, KEEP -> PUT;
    };
  }

  NounPhrase objectOrUnsaid() {
    return object == null ? NounPhrase.UNSAID : object;
  }

  VerbUse withObject(NounPhrase other) {
    return new VerbUse(meaning, other, places);
  }
}
