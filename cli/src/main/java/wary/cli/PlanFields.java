package wary.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.dsl.check.PlanFindings;
import wary.dsl.source.Outline;
import wary.llm.plans.Opinion;
import wary.llm.plans.Ranking;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.verify.Verification;

/** The JSON fields of a plan's results. */
final class PlanFields {
  private PlanFields() {}

  static void verdict(JsonObject json, PlanFindings plan) {
    json.addProperty("verdict", plan.verdict().word());
    JsonArray violations = new JsonArray();
    for (Verification.Violation violation : plan.violations()) {
      JsonObject entry = new JsonObject();
      entry.addProperty("rule", violation.rule().name());
      entry.add("trace", trace(violation.run()));
      violations.add(entry);
    }
    json.add("violations", violations);
    JsonArray failures = new JsonArray();
    Stream.ofNullable(plan.explored())
        .flatMap(explored -> explored.verification().failures().stream())
        .forEach(
            run -> {
              JsonObject entry = new JsonObject();
              entry.addProperty("script", run.halt().orElseThrow().name());
              entry.addProperty("message", run.halt().orElseThrow().reason());
              entry.add("trace", trace(run));
              failures.add(entry);
            });
    json.add("failures", failures);
    json.add(
        "canReturn",
        JsonOutput.GSON.toJsonTree(
            plan.returns().stream().map(back -> back.hazard().name()).toList()));
    json.addProperty(
        "explored", plan.explored() == null ? 0 : plan.explored().verification().explored());
  }

  static JsonObject trace(Run run) {
    JsonArray ticks = new JsonArray();
    for (Tick tick : run.ticks()) {
      Scenario.Event event = tick.event();
      Tick.Move move = tick.move();
      JsonObject entry = new JsonObject();
      entry.addProperty("state", run.stateName(tick));
      entry.add(
          "actions",
          JsonOutput.GSON.toJsonTree(
              tick.acts().stream().map(act -> act.call().toString()).toList()));
      entry.addProperty("event", event == null ? null : event.name());
      entry.add("facts", facts(run, tick.facts()));
      entry.add(
          "violated",
          JsonOutput.GSON.toJsonTree(tick.violated().stream().map(Rule::name).toList()));
      entry.add(
          "conditions", JsonOutput.GSON.toJsonTree(move == null ? Map.of() : move.readings()));
      ticks.add(entry);
    }
    JsonObject trace = new JsonObject();
    trace.add("start", facts(run, run.start()));
    trace.add("ticks", ticks);
    trace.addProperty("loopFrom", run.loopFrom() == 0 ? null : run.loopFrom());
    return trace;
  }

  static void outline(JsonObject json, Outline plan) {
    JsonArray states = new JsonArray();
    JsonArray transitions = new JsonArray();
    for (Outline.State state : plan.states()) {
      JsonObject entry = new JsonObject();
      entry.addProperty("name", state.name());
      entry.addProperty("initial", state.initial());
      entry.addProperty("final", state.isFinal());
      entry.add("actions", JsonOutput.GSON.toJsonTree(state.actions()));
      states.add(entry);
      for (Outline.Transition transition : state.transitions()) {
        JsonObject way = new JsonObject();
        way.addProperty("from", state.name());
        way.addProperty("to", transition.target());
        way.addProperty("guard", transition.guard());
        transitions.add(way);
      }
    }
    json.addProperty("scenario", plan.scenario());
    json.addProperty("initial", plan.initial().orElse(null));
    json.add("states", states);
    json.add("transitions", transitions);
  }

  static void judged(JsonObject json, Ranking.Entry entry) {
    PlanFindings plan = entry.answer().plan().orElseThrow();
    Opinion opinion = entry.opinion();
    json.addProperty("scenario", plan.outline().scenario());
    json.addProperty("rank", entry.rank());
    json.addProperty("modelRank", entry.modelRank());
    json.addProperty("score", opinion == null ? null : opinion.average());
    json.add(
        "scores",
        JsonOutput.GSON.toJsonTree(
            opinion == null
                ? null
                : opinion.scores().entrySet().stream()
                    .collect(
                        Collectors.toMap(
                            score -> score.getKey().word(),
                            Map.Entry::getValue,
                            (first, second) -> first,
                            LinkedHashMap::new))));
    json.addProperty("feedback", opinion == null ? null : opinion.feedback());
    json.addProperty("reachability", plan.reachability());
    json.addProperty("cyclomaticComplexity", plan.outline().shape().cyclomaticComplexity());
    json.addProperty("verbAlignment", plan.verbAlignment());
    verdict(json, plan);
  }

  private static JsonObject facts(Run run, BitSet values) {
    JsonObject facts = new JsonObject();
    run.machine()
        .scenario()
        .facts()
        .forEach(fact -> facts.addProperty(fact.name(), values.get(facts.size())));
    return facts;
  }
}
