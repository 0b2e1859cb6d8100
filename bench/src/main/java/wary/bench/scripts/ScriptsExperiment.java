package wary.bench.scripts;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import wary.bench.Experiment;
import wary.bench.RunManifest;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.llm.model.Usage;
import wary.operations.Operations;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/**
 * Measures how far scripts run and how like the gold ones they are, as Aoyama et al. (2023) do, and
 * whether they do their job.
 */
public final class ScriptsExperiment implements Experiment {
  private static final String RUNS = ScriptTrial.RUNS;
  private static final List<Published> PUBLISHED =
      List.of(
          new Published(RUNS, "Aoyama et al., VH, object names", 0.992),
          new Published(RUNS, "Aoyama et al., VH, class names", 0.553),
          new Published(RUNS, "Aoyama et al., KGRC", 0.872),
          new Published(RUNS, "Puig et al., VH", 0.398));

  private static final String CAVEAT =
      "Published figures are from Tables 4 to 7 of Aoyama et al. (2023). They are the Unity simulator's verdicts on whole data sets, and these are the"
          + " symbolic simulator's, so they give a scale and not a like-for-like comparison. An empty script counts as not running."
          + " A script that runs need not be right.";

  private final List<ScriptCase> cases;
  private final Map<String, List<ScriptTrial>> arms = new LinkedHashMap<>();
  private final Map<String, CaseHouse> houses;
  private final Map<String, String> settings;
  private final ScriptMethod method;
  private final boolean hasKinds;

  /**
   * Sets up each case in its house, and refuses one with a faulty given or condition.
   *
   * @param casesByArm the same cases for each arm, each with that arm's script
   * @param houses by the case's id
   */
  public ScriptsExperiment(
      Operations operations,
      Map<String, List<ScriptCase>> casesByArm,
      Map<String, CaseHouse> houses,
      Map<String, String> settings,
      ScriptMethod method)
      throws UnreadableException {
    this.houses = houses;
    this.settings = settings;
    this.method = method;
    cases = casesByArm.values().iterator().next();
    hasKinds = cases.stream().anyMatch(each -> !each.task().kind().isEmpty());
    for (int index = 0; index < cases.size(); index++) {
      ScriptCase each = cases.get(index);
      TaskJudge judge = new TaskJudge(operations, each.task(), houseOf(each));
      TextScriptOptions scene = setUp(each, judge);
      for (Map.Entry<String, List<ScriptCase>> arm : casesByArm.entrySet()) {
        arms.computeIfAbsent(arm.getKey(), name -> new ArrayList<>())
            .add(new ScriptTrial(operations, method, arm.getValue().get(index), scene, judge));
      }
    }
  }

  private static TextScriptOptions setUp(ScriptCase each, TaskJudge judge)
      throws UnreadableException {
    try {
      return judge.setUp();
    } catch (UnreadableException e) {
      throw new UnreadableException(each.file() + ": " + each.id() + ": " + e.getMessage());
    }
  }

  private CaseHouse houseOf(ScriptCase each) {
    return Objects.requireNonNull(houses.get(each.id()));
  }

  @Override
  public Design design() {
    List<Measure> measures = new ArrayList<>();
    measures.add(new Measure(ScriptTrial.AS_DRAFTED, "Runs before repair"));
    measures.add(new Measure(RUNS, "Runs after repair"));
    if (cases.stream().anyMatch(each -> each.task().expected() != CaseTask.Expected.UNKNOWN)) {
      measures.addAll(TaskMeasures.of(method.generates()));
    }
    String caveat =
        method.readsConditions()
            ? CAVEAT + " The best try is run and scored, even if the result is not ok."
            : CAVEAT;
    List<String> names = List.copyOf(arms.keySet());
    return new Design(
        SCRIPTS, groupTitle(), settings, measures, PUBLISHED, caveat, names, Map.of(), false);
  }

  private String groupTitle() {
    if (hasKinds) {
      return KIND;
    }
    return cases.stream().anyMatch(each -> !each.place().equals(each.scene())) ? "House" : "Scene";
  }

  @Override
  public List<Case> cases() {
    return cases.stream()
        .map(each -> new Case(each.id(), hasKinds ? each.task().kind() : each.place()))
        .toList();
  }

  /** Data without tasks or houses keeps the hash that the first release gave it. */
  @Override
  public String fingerprint() {
    List<String> texts = new ArrayList<>();
    for (ScriptTrial trial : Iterables.concat(arms.values())) {
      ScriptCase each = trial.tried();
      texts.addAll(
          List.of(each.id(), each.scene(), each.description(), each.script(), each.gold()));
      CaseTask task = each.task();
      if (!task.equals(CaseTask.NONE) || !each.house().isEmpty()) {
        texts.addAll(List.of(each.house(), task.kind(), task.expected().name()));
        texts.add(String.join("\n", task.givens()));
        texts.add(String.join("\n", task.conditions()));
        texts.add(String.valueOf(each.declined()));
      }
    }
    Map<String, Set<House>> byPlace = new TreeMap<>();
    for (ScriptCase each : cases) {
      byPlace
          .computeIfAbsent(each.place(), place -> new LinkedHashSet<>())
          .add(houseOf(each).options().house());
    }
    for (House house : Iterables.concat(byPlace.values())) {
      house.things().forEach(thing -> texts.add(describe(house, thing)));
    }
    return RunManifest.hash(texts);
  }

  private static String describe(House house, Thing thing) {
    List<Object> edges = new ArrayList<>();
    for (Relation relation : Relation.values()) {
      edges.add(house.initialState().targets(thing, relation).stream().map(Thing::id).toList());
    }
    Object properties = new TreeSet<>(thing.spec().properties());
    Object states = new TreeSet<>(thing.spec().states());
    return List.of(thing.id(), thing.className(), properties, states, edges).toString();
  }

  @Override
  public Outcome run(int index, int seed) {
    ScriptCase tried = cases.get(index);
    Map<String, Double> measures = new LinkedHashMap<>();
    Map<String, String> details = new LinkedHashMap<>();
    details.put("description", tried.description());
    if (hasKinds || !tried.house().isEmpty()) {
      details.put(SCENE, tried.place());
    }
    Usage usage = Usage.NONE;
    for (Map.Entry<String, List<ScriptTrial>> arm : arms.entrySet()) {
      Outcome found = arm.getValue().get(index).run(seed);
      found
          .measures()
          .forEach((key, value) -> measures.put(Measure.keyIn(arm.getKey(), key), value));
      found.details().forEach((key, text) -> details.put(Measure.keyIn(arm.getKey(), key), text));
      usage = usage.plus(found.usage());
    }
    return new Outcome(measures, details, usage);
  }
}
