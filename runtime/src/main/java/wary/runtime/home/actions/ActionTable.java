package wary.runtime.home.actions;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.ObjectState;
import wary.runtime.text.Spelling;

/** Lists a target's actions for the simulator, repair, prompts and the reference. */
public final class ActionTable {
  private static final int MIN_CORRECTED_LENGTH = 4;

  private static final ActionTable SYMBOLIC = new ActionTable(List.of(SymbolicActions.ALL));
  private static final ActionTable UNITY =
      new ActionTable(List.of(symbolic(UnityActions.SHARED), UnityActions.UNITY));
  private static final ActionTable AIST =
      new ActionTable(
          List.of(
              symbolic(UnityActions.SHARED),
              symbolic(UnityActions.SHARED_WITH_AIST),
              UnityActions.UNITY,
              UnityActions.AIST));
  private static final ActionTable ANY_TARGET =
      new ActionTable(
          List.of(
              SymbolicActions.ALL,
              UnityActions.UNITY,
              UnityActions.AIST,
              UnityActions.UNIMPLEMENTED));

  private final Map<String, Action> byName = new LinkedHashMap<>();

  private ActionTable(List<List<Action>> layers) {
    layers.forEach(layer -> layer.forEach(action -> byName.put(action.name(), action)));
  }

  private static List<Action> symbolic(Set<String> names) {
    return SymbolicActions.ALL.stream().filter(action -> names.contains(action.name())).toList();
  }

  /** Returns every target's actions. A rule can name them all, since it holds for any script. */
  public static ActionTable ofAnyTarget() {
    return ANY_TARGET;
  }

  public static ActionTable of(Target target) {
    return switch (target) {
      case SYMBOLIC -> SYMBOLIC;
      case UNITY -> UNITY;
      case AIST -> AIST;
    };
  }

  /** Returns whether two verbs name one action, as PUT and PUTBACK do in two releases. */
  public static boolean areSameAction(String verb, String other) {
    Action first = ANY_TARGET.byName.get(verb);
    Action second = ANY_TARGET.byName.get(other);
    return verb.equals(other)
        || (first != null
            && second != null
            && (first.isAliasOf(second) || second.isAliasOf(first)));
  }

  /** Returns the most objects that the action takes in any target. */
  public static OptionalInt largestArity(String verb) {
    return Stream.of(SYMBOLIC, ANY_TARGET)
        .flatMap(table -> table.find(verb).stream())
        .mapToInt(Action::arity)
        .max();
  }

  public Optional<Action> find(String verb) {
    return Optional.ofNullable(byName.get(verb));
  }

  public List<Action> all() {
    return List.copyOf(byName.values());
  }

  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /**
   * Returns the action that a verb surely means. The verb can be its name here or in another
   * target, one of its phrases (TURNON), or a one-letter typo that is no action anywhere.
   */
  public Optional<Action> meantBy(String verb) {
    List<Action> runnable =
        byName.values().stream().filter(a -> a.kind() != Action.Kind.UNSUPPORTED).toList();
    Action elsewhere = ANY_TARGET.byName.get(verb);
    if (elsewhere != null) {
      return find(verb)
          .filter(runnable::contains)
          .or(() -> runnable.stream().filter(elsewhere::isAliasOf).findFirst())
          .or(() -> runnable.stream().filter(elsewhere::hasTheEffectOf).findFirst())
          .or(() -> elsewhere.phrases().isEmpty() ? phrasedAs(verb, runnable) : Optional.empty());
    }
    return phrasedAs(verb, runnable)
        .or(() -> Spelling.correction(verb, names(), MIN_CORRECTED_LENGTH).flatMap(this::find));
  }

  private static Optional<Action> phrasedAs(String verb, List<Action> runnable) {
    for (Action action : runnable) {
      for (String phrase : action.phrases()) {
        if (Spelling.normalize(phrase.replaceAll("\\b[xy]\\b", ""))
            .equals(Spelling.normalize(verb))) {
          return Optional.of(action);
        }
      }
    }
    return Optional.empty();
  }

  /** Returns why a step is rejected before the script starts, or empty if it is not. */
  public Optional<FailureReason> rejection(Step step) {
    Action action = byName.get(step.verb());
    if (action == null) {
      boolean elsewhere = this != SYMBOLIC && ANY_TARGET.byName.containsKey(step.verb());
      return Optional.of(
          elsewhere ? FailureReason.ACTION_NOT_IN_TARGET : FailureReason.UNKNOWN_ACTION);
    }
    if (action.arity() != step.objects().size()) {
      return Optional.of(FailureReason.WRONG_ARITY);
    }
    boolean unreadable =
        this != SYMBOLIC
            && step.verb().equals("READ")
            && !readableNames().contains(step.objects().get(0).name());
    return unreadable ? Optional.of(FailureReason.ACTION_NOT_IN_TARGET) : Optional.empty();
  }

  /** Unity and the AIST build read only a thing that a step calls by one of these names. */
  public static List<String> readableNames() {
    return UnityActions.READABLE_NAMES;
  }

  /** Returns the step that the target carries out, since Unity rewrites some steps. */
  public Step performed(Step step) {
    boolean putsInside =
        this != SYMBOLIC
            && step.verb().equals("PUTBACK")
            && step.objects().size() == 2
            && UnityActions.CONTAINER_NAMES.contains(step.objects().get(1).name());
    return putsInside ? new Step("PUTIN", step.objects()) : step;
  }

  /**
   * Returns the action of each step. No step may be one that is rejected. Unity checks whether a
   * thing is open only after the script has opened or closed it.
   */
  public List<Action> actionsOf(List<Step> steps) {
    List<Action> actions = new ArrayList<>(steps.size());
    Set<ObjectRef> withKnownState = new HashSet<>();
    for (Step step : steps) {
      Action action = find(performed(step).verb()).orElseThrow();
      boolean opens = step.verb().equals("OPEN");
      if (this != SYMBOLIC
          && (opens || step.verb().equals("CLOSE"))
          && !withKnownState.add(step.objects().get(0))) {
        action =
            action.withMorePreconditions(
                Preconditions.is(opens ? ObjectState.CLOSED : ObjectState.OPEN));
      }
      actions.add(action);
    }
    return actions;
  }
}
