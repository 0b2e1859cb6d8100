package wary.cli.bench.plans;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import wary.cli.bench.Experiment;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.check.Setting;
import wary.dsl.document.Input;
import wary.dsl.files.FileAccess;
import wary.dsl.files.GraphCache;
import wary.dsl.files.TextFile;
import wary.dsl.files.UnreadableException;
import wary.dsl.revise.Workbench;
import wary.dsl.source.PlanText;
import wary.llm.replies.Fields;
import wary.runtime.plans.machine.Argument;
import wary.runtime.words.Bundled;
import wary.runtime.work.Cancellation;

/** A scenario to write plans for, and the file that it is in. */
public record PlanCase(String id, Input input, Setting setting) {
  /** The examples that ship in the program, two for each level. */
  static final List<String> BUILT_IN =
      List.of(
          "wet-tiles",
          "frayed-cable",
          "spilled-pills",
          "heavy-shelf",
          "dog-and-chocolate",
          "toddler-and-socket",
          "pan-fire",
          "fall-in-the-hall");

  public static List<PlanCase> builtIn() {
    return BUILT_IN.stream()
        .flatMap(
            name ->
                of(
                    new Checker()
                        .check(Input.ofText(name, Bundled.text(PlanCase.class, name + ".wary"))))
                    .stream())
        .toList();
  }

  /**
   * A Wary document's scenarios, or a JSON list of objects with a description and perhaps an id and
   * a level.
   */
  public static List<PlanCase> in(Input input) throws UnreadableException {
    Input document =
        TextFile.hasEnding(input.name(), ".json") ? input.withText(asWary(input.text())) : input;
    return of(Experiment.withSoundTasks(new Checker().check(document), document.equals(input)));
  }

  private static List<PlanCase> of(Report report) {
    return report.scenarios().stream()
        .map(
            declared ->
                new PlanCase(
                    declared.setting().scenario().name(), report.input(), declared.setting()))
        .toList();
  }

  /** With an empty plan for it. */
  Workbench hole(Cancellation cancellation) {
    Checker checker =
        new Checker(FileAccess.DISK, new GraphCache(), cancellation, null, null).thorough();
    Input withHole = input.withText(setting.preamble() + "plan Candidate for " + id + " { }");
    return new Workbench(
        checker, withHole, setting.preamble(), checker.check(withHole).answers().get(0).heading());
  }

  private static String asWary(String json) throws UnreadableException {
    List<JsonElement> records;
    try {
      records = Fields.list(JsonParser.parseString(json));
    } catch (JsonParseException e) {
      throw new UnreadableException("it is not valid JSON");
    }
    List<String> scenarios = new ArrayList<>();
    for (JsonElement record : records) {
      String id =
          Fields.text(record, "id").isEmpty()
              ? String.valueOf(scenarios.size() + 1)
              : Fields.text(record, "id");
      String level = Fields.text(record, "level").replaceFirst("\\.0$", "");
      if (Fields.text(record, "description").isEmpty() || !level.matches("[1-4]?")) {
        throw new UnreadableException(
            "record "
                + (scenarios.size() + 1)
                + " needs a description, and a level from 1 to 4 or none");
      }
      scenarios.add(
          "scenario "
              + PlanText.name("Scene" + id)
              + " { description "
              + Argument.quote(Fields.text(record, "description"))
              + (level.isEmpty() ? "" : " level " + level)
              + " }");
    }
    return String.join("\n", scenarios);
  }
}
