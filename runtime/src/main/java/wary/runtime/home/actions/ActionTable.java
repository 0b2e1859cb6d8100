package wary.runtime.home.actions;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.words.Spelling;

/**
 * The one table of a target's actions, read by the simulator, repair, prompts and the reference.
 */
public final class ActionTable {
  private static final int SHORTEST_CORRECTED = 4;

  private static final ActionTable SYMBOLIC = new ActionTable(List.of(SymbolicActions.ALL));
  private static final ActionTable UNITY =
      new ActionTable(
          List.of(
              SymbolicActions.ALL.stream()
                  .filter(action -> UnityActions.SHARED.contains(action.name()))
                  .toList(),
              UnityActions.UNITY));
  private static final ActionTable AIST =
      new ActionTable(List.of(SymbolicActions.ALL, UnityActions.UNITY, UnityActions.AIST));

  private final Map<String, Action> byName = new LinkedHashMap<>();

  private ActionTable(List<List<Action>> layers) {
    layers.forEach(layer -> layer.forEach(action -> byName.put(action.name(), action)));
  }

  public static ActionTable of(Target target) {
    return switch (target) {
      case SYMBOLIC -> SYMBOLIC;
      case UNITY -> UNITY;
      case AIST -> AIST;
    };
  }

  /**
   * Whether two verbs are the same, or two releases' names for one action, as PUT and PUTBACK are.
   */
  public static boolean areOneAction(String verb, String other) {
    Action first = AIST.byName.get(verb);
    Action second = AIST.byName.get(other);
    return verb.equals(other)
        || (first != null
            && second != null
            && (first.isAliasOf(second) || second.isAliasOf(first)));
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
   * The action here that a verb surely means: itself, another target's name for it, one of its
   * phrases (TURNON), or a slip of one letter that is not an action anywhere.
   */
  public Optional<Action> meantBy(String verb) {
    List<Action> runnable =
        byName.values().stream().filter(a -> a.kind() != Action.Kind.UNSUPPORTED).toList();
    Action elsewhere = AIST.byName.get(verb);
    if (elsewhere != null) {
      return find(verb)
          .filter(runnable::contains)
          .or(() -> runnable.stream().filter(elsewhere::isAliasOf).findFirst());
    }
    return runnable.stream()
        .filter(
            action ->
                action.phrases().stream()
                    .anyMatch(
                        phrase ->
                            Spelling.squeeze(phrase.replaceAll("\\b[xy]\\b", ""))
                                .equals(Spelling.squeeze(verb))))
        .findFirst()
        .or(() -> Spelling.surelyMeant(verb, names(), SHORTEST_CORRECTED).flatMap(this::find));
  }

  /** Why a step is turned away before the script starts, if it is. */
  public Optional<Reason> rejects(Step step) {
    Action action = byName.get(step.verb());
    if (action == null) {
      boolean elsewhere = this == UNITY && AIST.byName.containsKey(step.verb());
      return Optional.of(elsewhere ? Reason.ACTION_NOT_IN_TARGET : Reason.UNKNOWN_ACTION);
    }
    return action.arity() == step.objects().size()
        ? Optional.empty()
        : Optional.of(Reason.WRONG_ARITY);
  }
}
