package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.NounLexicon;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.runtime.home.planning.StateVerbs;
import wary.runtime.home.script.Script;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Turns each clause into commands on things of the house, in the order of the text. */
final class CommandBuilder {
  private static final NounPhrase UNSAID = NounPhrase.of(NounPhrase.Kind.IT, "");

  /** These need no thing to be named, since any that allows them will do. */
  private static final String ON_ANYTHING = "SIT|LIE|EAT|DRINK|READ|TYPE|WATCH";

  /** These are done to a thing in hand, so a place can say where to do them. */
  private static final String PORTABLE = "EAT|DRINK|READ|WASH|RINSE|SCRUB|CUT|PUTON|SQUEEZE";

  private final NounLexicon nouns;
  private final Affordances affordances;
  private final ReferentResolver referents;
  private final MeaningChooser meanings;
  private final PlaceSorter sorter;
  private final List<Clause> clauses;
  private final List<Command> commands = new ArrayList<>();

  CommandBuilder(
      Script.Task task, NounLexicon nouns, List<Clause> clauses, Consumer<String> notes) {

    this.nouns = nouns;
    this.clauses = clauses;
    affordances = new Affordances(task);
    referents = new ReferentResolver(task.start().state(), notes);
    meanings = new MeaningChooser(referents, affordances);
    sorter = new PlaceSorter(referents.finder());
  }

  List<Command> commands() {
    return commands;
  }

  /**
   * Remembers the things of a clause that asks for nothing, and returns the place that it names.
   */
  Optional<Referent> note(Clause clause) {
    NounPhrase object = clause.object;
    List<NounPhrase> named =
        new ArrayList<>(
            clause
                .segment
                .mentions()
                .filter(each -> !each.equals(clause.segment.object()))
                .toList());
    if (object != null) {
      NounPhrase located = PlaceSorter.at(object, clause.places);
      named.add(0, !clause.negated && sorter.exists(located) ? located : object);
    }
    Referent place = null;
    for (NounPhrase phrase : named.stream().filter(CommandBuilder::picksOutThings).toList()) {
      Referent referent;
      try {
        referent =
            referents
                .resolve(
                    phrase,
                    thing ->
                        phrase.kind() != NounPhrase.Kind.ANYTHING || thing.has(Property.GRABBABLE),
                    false)
                .get(0);
      } catch (GapException e) {
        // A remark may well speak of things that the house lacks.
        continue;
      }
      referents.mention(referent, clause, object != null && phrase.equals(named.get(0)));
      place =
          referent.isFixed()
                  && referent.can(Affordances::canHold)
                  && (place == null || !referent.isRoom())
              ? referent
              : place;
      if (referent.isRoom() && !clause.negated && !clause.has(Marker.BECAUSE)) {
        referents.enter(referent);
      }
    }
    return Optional.ofNullable(place);
  }

  /** Detects "with the salmon in the fridge", where it is not there and no command moves it. */
  boolean statesAnEnd(Clause remark) {
    NounPhrase thing =
        remark.object != null
            ? remark.object
            : remark.places.stream()
                .filter(place -> place.preposition() == Preposition.WITH)
                .map(Place::object)
                .findFirst()
                .orElse(null);
    List<Place> places =
        remark.places.stream()
            .filter(
                place ->
                    place.preposition() != Preposition.WITH
                        && !place.preposition().isSource()
                        && place.object().isFurniture())
            .toList();
    if (thing == null
        || places.isEmpty()
        || remark.negated
        || remark.isDismissed
        || remark.has(Marker.BECAUSE, Marker.PURPOSE)
        || !thing.canBe(affordances.of(Command.PUT))) {
      return false;
    }
    boolean isMoved =
        commands.stream()
            .anyMatch(
                command ->
                    command.object != null
                        && command.object.can(each -> thing.canBe(each::equals)));
    return !isMoved && !sorter.exists(PlaceSorter.at(thing, places));
  }

  private static boolean picksOutThings(NounPhrase phrase) {
    return phrase.kind() == NounPhrase.Kind.NAMED
        || (!phrase.places().isEmpty()
            && (phrase.kind() == NounPhrase.Kind.ANYTHING || phrase.kind() == NounPhrase.Kind.ONE));
  }

  void build(Clause clause) throws GapException {
    Optional<NounPhrase> stray =
        clause.segment.otherMentions().stream().filter(NounPhrase::isConcrete).findFirst();
    if (stray.isPresent()) {
      throw GapException.notUnderstood("Wary cannot account for \"" + stray.get().words() + '"');
    }
    if (!clause.segment.unaccounted().isEmpty() && !clause.goesSomewhere()) {
      throw GapException.notUnderstood(
          "Wary cannot account for \"" + clause.segment.unaccounted().get(0).text() + '"');
    }
    if (clause.has(Marker.UNTIL)
        && clause.object != null
        && clause.object.kind() == NounPhrase.Kind.ONE) {
      throw GapException.notUnderstood("a script cannot repeat until something is so");
    }
    if (clause.has(Marker.OR) && !clause.negated && !commands.isEmpty()) {
      // The first of several alternatives will do.
      return;
    }
    repeatForAnotherPlace(clause);
    NounPhrase counted = clause.object;
    if (counted != null
        && counted.kind() == NounPhrase.Kind.ONE
        && counted.quantity().count() > 0
        && !clause.places.isEmpty()
        && clause.places.get(0).preposition() == Preposition.OF) {
      // "Of the four cupcakes, two go in the fridge."
      clause.object = clause.places.remove(0).object().with(counted.quantity());
    }
    MeaningChooser.Choice choice = meanings.choose(clause);
    if (!choice.meaning().particle().isEmpty()) {
      clauses.stream()
          .filter(later -> later.head.equals(clause) && later.segment.particles().isEmpty())
          .forEach(later -> later.particles.add(choice.meaning().particle()));
    }
    switch (choice.meaning().kind()) {
      case ACT -> act(clause, choice);
      case PUT, BRING, PROCESS ->
          move(clause, choice, Objects.requireNonNullElse(choice.object(), UNSAID));
      case KEEP -> keep(clause, choice);
      case EMPTY -> empty(clause, choice);
      case HANDLE, AVOID -> leaveAlone(clause, choice);
      case FILL -> throw GapException.notUnderstood("it does not say which things go there");
    }
  }

  /**
   * In "the light in the kitchen and the bedroom", or "a plate on the table and on the desk", the
   * noun counts again.
   */
  private void repeatForAnotherPlace(Clause clause) {
    NounPhrase object = clause.object;
    Command before = commands.isEmpty() ? null : commands.get(commands.size() - 1);
    if (!clause.sharesItsVerb()
        || before == null
        || before.object == null
        || before.object.isRoom()
        || before.is("WALK|RUN|FIND")
        || !before.clause.head.equals(clause.head)) {
      return;
    }
    NounPhrase noun = before.object.phrase.anywhere();
    boolean namesPlace =
        object != null
            && (object.isRoom()
                || (object.isFurniture()
                    && !before.object.phrase.places().isEmpty()
                    && !before.object.isFixed()));
    if (object != null && namesPlace) {
      clause.object = noun.at(new Place(Preposition.IN, object));
    } else if (object == null && !clause.places.isEmpty()) {
      clause.object = noun;
    }
  }

  private void act(Clause clause, MeaningChooser.Choice choice) throws GapException {
    String action = choice.action();
    NounPhrase object = choice.object();
    if (affordances.arity(action) < 0) {
      throw GapException.cannotBeDone("this target has no action [" + action + "]");
    }
    if (action.equals("PUTOBJBACK")
        && commands.stream().noneMatch(earlier -> earlier.is("GRAB|READ|DRINK|" + Command.PUT))) {
      throw GapException.notUnderstood("it does not say where the thing belongs");
    }
    if (action.equals("POUR")) {
      pour(clause, choice);
    } else if (action.equals("DROP") && !clause.negated) {
      move(
          clause,
          new MeaningChooser.Choice(choice.meaning(), object, choice.places()),
          Objects.requireNonNullElse(object, UNSAID));
    } else if (affordances.arity(action) == 0) {
      if (object != null && action.equals("SLEEP") && !clause.negated) {
        actOn(
            clause,
            new MeaningChooser.Choice(
                Meaning.act(object.isRoom() ? "WALK" : "LIE"), object, choice.places()),
            object);
      } else if (object != null && action.equals("WAKEUP")) {
        throw GapException.notUnderstood("the character can wake only itself");
      }
      commands.add(new Command(clause, action, null));
    } else if (object == null && action.matches("WALK|RUN")) {
      // "Go and open the fridge" says where to go.
      if (!clause.isFollowedByAnAction
          || (!clause.particles.isEmpty()
              && !clause.particles.contains("around")
              && !clause.particles.contains("over"))) {
        throw GapException.notUnderstood("it does not say where to go");
      }
    } else if (object != null && object.isRoom() && action.matches("SIT|LIE|EAT|DRINK|READ")) {
      actOn(clause, new MeaningChooser.Choice(Meaning.act("WALK"), object, List.of()), object);
      actOn(clause, choice, NounPhrase.of(NounPhrase.Kind.ANYTHING, object.words()));
    } else if (object == null
        && action.matches(ON_ANYTHING)
        && !referents.suits(UNSAID, meanings.fits(choice))) {
      actOn(clause, choice, NounPhrase.of(NounPhrase.Kind.ANYTHING, clause.words));
    } else if (object != null && object.isRoom() && clause.verbIs("light|illuminate")) {
      actOn(clause, choice, named("light").at(new Place(Preposition.IN, object)));
    } else {
      actOn(clause, choice, Objects.requireNonNullElse(object, UNSAID));
    }
  }

  private void actOn(Clause clause, MeaningChooser.Choice choice, NounPhrase named)
      throws GapException {
    String action = choice.action();
    NounPhrase object = named;
    Place site = null;
    NounPhrase tool = null;
    for (Place place : choice.places()) {
      NounPhrase located = object.at(place);
      if (place.preposition() == Preposition.WITH) {
        tool = place.object();
      } else if (action.matches(PORTABLE)
          && place.preposition().isLocation()
          && (!sorter.exists(located)
              || place.object().canBe(thing -> thing.className().equals("sink")))) {
        site = site == null ? place : new Place(site.preposition(), site.object().at(place));
      } else if (object.isRoom()
          && !place.object().isRoom()
          && action.matches("WALK|RUN")
          && place.preposition() != Preposition.FROM) {
        object = place.object().at(new Place(Preposition.IN, object));
      } else if (place.preposition() != Preposition.FOR
          && place.preposition() != Preposition.THROUGH
          && !object.isRoom()
          && !(action.matches("WALK|RUN") && place.preposition() == Preposition.FROM)) {
        object = located;
      }
    }
    if (site != null
        && action.equals("WASH")
        && site.object()
            .canBe(thing -> thing.has(Property.HAS_SWITCH) && thing.has(Property.CONTAINERS))) {
      move(
          clause,
          new MeaningChooser.Choice(Meaning.of(Meaning.Kind.PROCESS), object, List.of(site)),
          object);
      return;
    }
    Predicate<Thing> fits = meanings.fits(choice);
    // Milk can be opened too, but after "put the milk in the fridge", "close it" means the fridge.
    Predicate<Thing> fixed = fits.and(thing -> !thing.has(Property.GRABBABLE));
    boolean prefersFixed =
        action.matches("OPEN|CLOSE|WALK") && !object.isConcrete() && referents.suits(object, fixed);
    for (Referent referent : objects(clause, object, action, prefersFixed ? fixed : fits, false)) {
      Command command = new Command(clause, action, referent);
      command.tool =
          tool == null
                  || (tool.kind() == NounPhrase.Kind.NAMED && !tool.canBe(affordances.of("GRAB")))
              ? null
              : referents.resolve(tool, affordances.of("GRAB"), false).get(0);
      command.place =
          site == null ? null : referents.resolve(site.object(), any -> true, false).get(0);
      invertIfAboutState(command);
      add(command);
      if (action.matches("GRAB|FIND") && !referent.isFixed() && !clause.negated) {
        referents.setDelivered(referent, false);
      } else if (action.matches("WALK|RUN") && referent.isRoom() && !clause.negated) {
        referents.enter(referent);
      }
    }
  }

  /** "Don't leave it open" and "it must not be on" ask for the opposite state. */
  private static void invertIfAboutState(Command command) {
    Clause clause = command.clause.head;
    boolean aboutState =
        clause.verb == null
            || clause.verbIs("leave|keep|stay|remain|let")
            || clause.segment.isUnder("leave|keep|stay|let")
            || (clause.has(Marker.WANT)
                && clause.segment.objectComesFirst()
                && clause.has(Marker.SPEAKER)
                && command.is("OPEN|CLOSE"));
    ObjectState state = StateVerbs.stateAfter(command.action).orElse(null);
    if (command.forbidden
        && clause.negated
        && aboutState
        && state != null
        && state != ObjectState.CLEAN) {
      command.action = StateVerbs.giving(state.opposite()).get(0);
      command.forbidden = false;
    }
  }

  /**
   * Resolves a command's things. A prohibition of something that cannot happen needs no command.
   */
  private List<Referent> objects(
      Clause clause, NounPhrase object, String action, Predicate<Thing> fits, boolean moves)
      throws GapException {
    boolean possible = referents.suits(object, fits);
    boolean onlyTheRest = object.quantity().is(Trait.OTHER) && object.places().isEmpty();
    if (clause.negated && (!possible || onlyTheRest)) {
      if (object.kind() == NounPhrase.Kind.ABSTRACT
          && clause.sharesItsVerb()
          && clause.has(Marker.EXCEPT, Marker.BUT)) {
        throw GapException.notUnderstood('"' + object.words() + "\" is no thing in a house");
      }
      return List.of();
    }
    Noun noun = object.noun();
    if (!possible && noun != null) {
      Thing first = noun.readings().get(0).get(0);
      String cause =
          affordances.whyNever(action, first).orElse("Wary knows no such use of the verb");
      throw first.isRoom() || noun.isCategory()
          ? GapException.notUnderstood(cause)
          : GapException.cannotBeDone(cause);
    }
    return referents.resolve(object, fits, moves);
  }

  private void move(Clause clause, MeaningChooser.Choice choice, NounPhrase thing)
      throws GapException {
    Meaning meaning = choice.meaning();

    boolean picksUp =
        clause.verbIs("pick|grab")
            && !clause.isShared
            && !clause.sharesItsVerb()
            && thing.quantity().count() == 0
            && choice.places().stream()
                .noneMatch(
                    place ->
                        place.preposition().isGoal() || place.preposition() == Preposition.FOR);
    PlaceSorter.Sorted sorted =
        picksUp
            ? new PlaceSorter.Sorted(PlaceSorter.at(thing, choice.places()), null)
            : sorter.sort(thing, choice.places(), prefersSource(clause, meaning, thing));
    List<Referent> objects =
        objects(clause, sorted.object(), Command.PUT, affordances.of(Command.PUT), true);
    Place destination = sorted.destination();
    if (destination == null && !meaning.place().isEmpty()) {
      destination = new Place(Preposition.INTO, named(meaning.place()));
    } else if (destination == null && clause.particles.contains("in") && !objects.isEmpty()) {
      destination = new Place(Preposition.INTO, NounPhrase.of(NounPhrase.Kind.THERE, "inside"));
    }
    Referent place =
        destination == null || objects.isEmpty()
            ? null
            : destination(destination.object(), objects);
    for (Referent object : objects) {
      Command command = new Command(clause, Command.PUT, object);
      command.place = place;
      command.preposition = destination == null ? Preposition.TO : destination.preposition();
      command.startsPlace = meaning.kind() == Meaning.Kind.PROCESS;
      command.withoutDestination = meaning.kind() == Meaning.Kind.BRING ? "GRAB" : meaning.action();
      add(command);
      referents.setDelivered(object, place != null || clause.negated);
    }
    if (place != null) {
      commands.stream()
          .filter(each -> each.clause.head.equals(clause.head) && each.object != null)
          .forEach(each -> referents.setDelivered(requireNonNull(each.object), true));
    }
  }

  /**
   * "Get the phone on the desk" fetches it from there, but "get two plates on the table" does not.
   */
  private boolean prefersSource(Clause clause, Meaning meaning, NounPhrase thing) {
    List<Clause> later =
        clauses.subList(clauses.indexOf(clause) + 1, clauses.size()).stream()
            .filter(each -> each.asks() && !each.places.isEmpty())
            .toList();
    boolean definite = thing.quantity().is(Trait.DEFINITE) || thing.quantity().is(Trait.ALL);
    boolean goalFollows =
        later.stream()
            .anyMatch(
                each ->
                    each.head.equals(clause.head)
                        && each.places.stream().anyMatch(place -> place.preposition().isGoal()));
    boolean pronounFollows =
        later.stream()
            .anyMatch(
                each ->
                    each.verb != null
                        && VerbLexicon.canMove(each.verb)
                        && (each.object == null
                            ? !each.verbIs("go|walk|sit|run|come")
                            : each.object.isPronoun()));
    boolean fetches =
        meaning.kind() == Meaning.Kind.BRING
            && (clause.verb != null || (clause.particles.isEmpty() && pronounFollows));
    return (!meaning.place().isEmpty()
            && clause.places.stream()
                .noneMatch(place -> place.object().canBe(Affordances::encloses)))
        || (fetches && (definite || pronounFollows))
        || (definite
            && (goalFollows
                || pronounFollows
                || (clause.negated && clause.sharesItsVerb() && clause.segment.object() != null)));
  }

  private Referent destination(NounPhrase phrase, List<Referent> moved) throws GapException {
    if (phrase.isPronoun()) {
      return referents
          .lastPlace(moved)
          .orElseThrow(
              () ->
                  GapException.notUnderstood(
                      "it is not clear where \"" + phrase.words() + "\" is"));
    }
    if (phrase.quantity().count() > 1 && !phrase.quantity().is(Trait.ALL)) {
      throw GapException.notUnderstood(
          "it is not clear how to share things among \"" + phrase.words() + '"');
    }
    if (phrase.noun() != null
        && phrase.noun().isCategory()
        && !phrase.canBe(Affordances::canHold)) {
      throw GapException.notUnderstood('"' + phrase.words() + "\" is no place");
    }
    Predicate<Thing> fits =
        phrase.canBe(Affordances::canHold) || phrase.noun() == null
            ? Affordances::canHold
            : any -> true;
    return referents.resolve(phrase, fits, false).get(0);
  }

  private void keep(Clause clause, MeaningChooser.Choice choice) throws GapException {
    NounPhrase object = Objects.requireNonNullElse(choice.object(), UNSAID);
    List<Place> places = choice.places();
    if (clause.negated
        && clause.head.has(Marker.NOT)
        && places.size() == 1
        && places.get(0).preposition() == Preposition.FROM) {
      // "Don't leave it out of the fridge."
      clause.negated = false;
      move(
          clause,
          new MeaningChooser.Choice(
              Meaning.of(Meaning.Kind.PUT),
              object,
              List.of(new Place(Preposition.INTO, places.get(0).object()))),
          object);
    } else if ((clause.negated && clause.head.negated)
        || object.isRoom()
        || (clause.verbIs("make|let") && places.isEmpty())) {
      throw GapException.notUnderstood("it does not say how things should end up");
    } else if (!object.isPronoun()
        && object.quantity().count() < 2
        && sorter.exists(PlaceSorter.at(object, places))
        && !object.quantity().is(Trait.INDEFINITE)
        && !movesLater(clause)) {
      leaveAlone(clause, new MeaningChooser.Choice(Meaning.of(Meaning.Kind.AVOID), object, places));
    } else {
      move(clause, choice, object);
    }
  }

  /** In "leave the mug and the plate on the desk", the mug is not left alone. */
  private boolean movesLater(Clause clause) {
    return (clause.places.isEmpty()
            && clauses.stream()
                .anyMatch(each -> each.head.equals(clause.head) && !each.places.isEmpty()))
        || (clause.object != null
            && clause.object.quantity().count() == 1
            && clause.object.kind() != NounPhrase.Kind.ONE);
  }

  private void empty(Clause clause, MeaningChooser.Choice choice) throws GapException {
    NounPhrase holder = Objects.requireNonNullElse(choice.object(), UNSAID);
    PlaceSorter.Sorted sorted = sorter.sort(holder, choice.places(), true);
    Referent place =
        objects(clause, sorted.object(), Command.ANY, Affordances::canHold, false).stream()
            .findFirst()
            .orElse(null);
    if (place != null) {
      NounPhrase contents =
          NounPhrase.of(NounPhrase.Kind.ANYTHING, "the things")
              .with(Quantity.UNSAID.with(Trait.ALL))
              .at(new Place(Preposition.IN, sorted.object()));
      referents.mention(place, clause, false);
      move(
          clause,
          new MeaningChooser.Choice(
              choice.meaning(), contents, Stream.ofNullable(sorted.destination()).toList()),
          contents);
    }
  }

  private void leaveAlone(Clause clause, MeaningChooser.Choice choice) throws GapException {
    NounPhrase object =
        PlaceSorter.at(Objects.requireNonNullElse(choice.object(), UNSAID), choice.places());
    if (choice.meaning().kind() == Meaning.Kind.HANDLE && !clause.negated) {
      // In "use the sponge to wash the plate", the sponge is taken in hand.
      boolean hasPurpose =
          clauses.stream()
              .anyMatch(
                  each ->
                      each.sentence == clause.sentence && each.has(Marker.PURPOSE) && each.asks());
      if (!hasPurpose) {
        throw GapException.notUnderstood("it does not say what to use it for");
      }
      actOn(
          clause,
          new MeaningChooser.Choice(
              Meaning.act(object.canBe(affordances.of("GRAB")) ? "GRAB" : "WALK"),
              object,
              List.of()),
          object);
      return;
    }
    if (clause.negated && choice.meaning().kind() == Meaning.Kind.AVOID && clause.verb != null) {
      throw GapException.notUnderstood("it does not say what to do");
    }
    clause.negated = true;
    for (Referent referent : objects(clause, object, Command.ANY, any -> true, false)) {
      add(new Command(clause, Command.ANY, referent));
    }
  }

  private void pour(Clause clause, MeaningChooser.Choice choice) throws GapException {
    Place place =
        choice.places().stream()
            .filter(each -> !each.preposition().isSource())
            .findFirst()
            .orElseThrow(
                () ->
                    GapException.notUnderstood("it does not say both what to pour and into what"));
    boolean fills = place.preposition() == Preposition.WITH;
    NounPhrase direct = Objects.requireNonNullElse(choice.object(), UNSAID);
    for (Referent liquid :
        objects(clause, fills ? place.object() : direct, "POUR", affordances.of("POUR"), false)) {
      Command command = new Command(clause, "POUR", liquid);
      command.place = destination(fills ? direct : place.object(), List.of(liquid));
      add(command);
    }
  }

  private NounPhrase named(String className) {
    return nouns
        .find(List.of(className))
        .map(noun -> NounPhrase.named(className, noun))
        .orElse(NounPhrase.of(NounPhrase.Kind.MISSING, className));
  }

  private void add(Command command) {
    commands.add(command);
    if (command.tool != null) {
      referents.mention(command.tool, command.clause, true);
    }
    if (command.object != null) {
      referents.mention(command.object, command.clause, true);
    }
    if (command.place != null) {
      referents.mention(command.place, command.clause, false);
    }
  }
}
