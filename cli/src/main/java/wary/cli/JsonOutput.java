package wary.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.dsl.check.Report;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.Input;
import wary.dsl.report.RunStory;
import wary.dsl.revise.Proposal;
import wary.dsl.revise.Revised;
import wary.dsl.revise.Revision;
import wary.dsl.text.SourceText;
import wary.llm.model.ModelSettings;
import wary.runtime.home.repair.Change;
import wary.runtime.home.world.Changes;
import wary.runtime.home.world.Edge;

/** Output for programs: one JSON object. */
final class JsonOutput implements Output {
  static final Gson GSON = new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private static final int VERSION = 1;

  private final Terminal terminal;
  private final boolean hasResults;
  private final JsonArray results = new JsonArray();
  private final JsonArray diagnostics = new JsonArray();

  JsonOutput(Terminal terminal, boolean hasResults) {
    this.terminal = terminal;
    this.hasResults = hasResults;
  }

  @Override
  public void diagnostics(Report report) {
    SourceText source = report.input().source();
    for (Diagnostic diagnostic : report.diagnostics()) {
      JsonObject json = new JsonObject();
      json.addProperty("file", report.input().name());
      json.addProperty("line", source.line(diagnostic.span().start()) + 1);
      json.addProperty("column", source.column(diagnostic.span().start()) + 1);
      json.addProperty("endLine", source.line(diagnostic.span().end()) + 1);
      json.addProperty("endColumn", source.column(diagnostic.span().end()) + 1);
      json.addProperty("severity", diagnostic.code().severity().word());
      json.addProperty("code", diagnostic.code().name());
      json.addProperty("message", diagnostic.message());
      json.addProperty("fix", diagnostic.fix() == null ? null : diagnostic.fix().summary());
      diagnostics.add(json);
    }
  }

  @Override
  public void ran(Input input, Answer answer) {
    JsonObject json = result(input, answer.heading(), answer.ok());
    Diagnostic problem = answer.problem();
    json.addProperty("reason", problem == null ? null : problem.code().name());
    json.addProperty("message", RunStory.verdict(answer));
    if (answer.heading().kind() == Answer.Kind.SCRIPT) {
      json.addProperty("failedStep", answer.failedStep() == 0 ? null : answer.failedStep());
      json.add(
          "changes",
          changes(
              answer.outcome() == null
                  ? new Changes(List.of(), List.of(), List.of(), List.of())
                  : answer.outcome().changes()));
      json.add("stepChanges", GSON.toJsonTree(RunStory.changes(answer)));
    }
  }

  @Override
  public void revised(Input before, Revision revision, @Nullable ModelSettings model) {
    for (Revised revised : revision.results()) {
      JsonObject json = result(before, revised.heading(), revised.ok());
      Proposal proposal = revised.proposal();
      json.addProperty("reason", revised.refusal() == null ? null : revised.refusal().code());
      json.addProperty("message", revised.summary());
      json.addProperty("source", model == null ? "offline" : "model");
      json.add("model", GSON.toJsonTree(model));
      json.addProperty("modelCalls", proposal.usage().calls());
      json.addProperty("inputTokens", proposal.usage().inputTokens());
      json.addProperty("outputTokens", proposal.usage().outputTokens());
      json.addProperty("tokensEstimated", proposal.usage().estimated());
      json.addProperty("text", revised.text());
      if (revised.heading().kind() == Answer.Kind.SCRIPT) {
        json.add("steps", GSON.toJsonTree(revised.steps()));
        json.addProperty("inserted", proposal.repair().count(Change.Kind.INSERT));
        json.addProperty("dropped", proposal.repair().count(Change.Kind.DROP));
        json.addProperty("replaced", proposal.repair().count(Change.Kind.REPLACE));
        json.add(
            "edits",
            GSON.toJsonTree(proposal.repair().changes().stream().map(JsonOutput::edit).toList()));
        json.add("notes", GSON.toJsonTree(proposal.notes()));
      }
    }
  }

  @Override
  public void finish() {
    JsonObject json = versioned();
    if (hasResults) {
      json.add("results", results);
    }
    json.add("diagnostics", diagnostics);
    terminal.out().println(GSON.toJson(json));
  }

  /** How every command's JSON begins. */
  static JsonObject versioned() {
    JsonObject json = new JsonObject();
    json.addProperty("version", VERSION);
    return json;
  }

  private JsonObject result(Input input, Answer.Heading heading, boolean ok) {
    JsonObject json = new JsonObject();
    json.addProperty("file", input.name());
    json.addProperty("name", heading.name());
    json.addProperty("kind", heading.kind().word());
    json.addProperty("ok", ok);
    results.add(json);
    return json;
  }

  private static JsonObject edit(Change change) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", change.kind().word());
    json.addProperty("at", change.index() + 1);
    json.addProperty("step", change.step().toString());
    json.addProperty("reason", change.reason());
    return json;
  }

  private static JsonObject changes(Changes changes) {
    JsonObject json = new JsonObject();
    json.add("statesAdded", states(changes.statesAdded()));
    json.add("statesRemoved", states(changes.statesRemoved()));
    json.add("edgesAdded", edges(changes.edgesAdded()));
    json.add("edgesRemoved", edges(changes.edgesRemoved()));
    return json;
  }

  private static JsonElement states(List<Changes.ThingState> states) {
    return GSON.toJsonTree(
        states.stream().map(s -> List.<Object>of(s.thing().id(), s.state().name())).toList());
  }

  private static JsonElement edges(List<Edge> edges) {
    return GSON.toJsonTree(
        edges.stream()
            .map(e -> List.<Object>of(e.from().id(), e.relation().name(), e.to().id()))
            .toList());
  }
}
