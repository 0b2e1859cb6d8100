package wary.operations.scripts.dialogue;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import wary.llm.model.Note;
import wary.llm.replies.JsonFields;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.operations.scripts.matching.StepMatcher;
import wary.operations.scripts.reading.Gap;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.Thing;

/** Reads a reply's conditions and steps. It also takes steps alone, in JSON or in words. */
final class TaskReplyReader {
  static final String CONDITIONS = "conditions";
  static final String CANNOT = "cannot";

  private static final Pattern EXPECT_LINE = Pattern.compile("(?m)^\\h*+expect\\h++(.+)$");
  private static final Pattern INSTANCE = Pattern.compile("\\b\\w+_\\d++\\b");

  private final Script.Task task;
  private final TaskReading reading;
  private final ThingNames names;
  private final StepReader inWords;
  private final ConditionReader conditionReader;

  TaskReplyReader(
      Script.Task task,
      TaskReading reading,
      ThingNames names,
      ScriptNames scriptNames,
      StepReader inWords) {
    this.task = task;
    this.reading = reading;
    this.names = names;
    this.inWords = inWords;
    conditionReader = new ConditionReader(names, scriptNames, inWords.phrases);
  }

  TaskReply read(ReplyText reply) throws UnusableReplyException {
    Optional<List<JsonElement>> stated = statedConditions(reply);
    List<Gap> impossible = impossible(reply);
    Optional<JsonElement> listed = reply.jsonUnder(StepRequest.KEY);
    List<Note> notes = new ArrayList<>();
    List<StatedStep> steps;
    if (listed.isPresent()) {
      steps = listedSteps(listed.get(), notes);
    } else if (reply.jsonUnder(CONDITIONS).isPresent() || !impossible.isEmpty()) {
      steps = List.of();
    } else {
      steps = matched(new ReplyText(EXPECT_LINE.matcher(reply.text()).replaceAll("")), notes);
    }
    if (stated.isEmpty() && steps.isEmpty() && impossible.isEmpty()) {
      throw new UnusableReplyException("it has no condition and no step");
    }
    List<HouseCondition> conditions = stated.isEmpty() ? null : conditions(stated.get());
    InstanceChooser chooser = new InstanceChooser(task, names, reading, conditions);
    return new TaskReply(
        conditions, steps.stream().map(chooser::ground).toList(), impossible, notes);
  }

  private static Optional<List<JsonElement>> statedConditions(ReplyText reply)
      throws UnusableReplyException {
    List<JsonElement> lines =
        EXPECT_LINE
            .matcher(reply.text())
            .results()
            .<JsonElement>map(line -> new JsonPrimitive(line.group(1)))
            .toList();
    return reply
        .jsonUnder(CONDITIONS)
        .map(JsonFields::list)
        .or(() -> lines.isEmpty() ? Optional.empty() : Optional.of(lines));
  }

  private List<HouseCondition> conditions(List<JsonElement> stated) throws UnusableReplyException {
    List<JsonElement> different = stated.stream().distinct().toList();
    // The schema closes the list at its bound, so more may have been meant.
    if (different.size() >= TaskRequest.MAX_CONDITIONS) {
      throw new UnusableReplyException(
          "it ran into the limit of " + TaskRequest.MAX_CONDITIONS + " conditions");
    }
    Set<HouseCondition> conditions = new LinkedHashSet<>();
    for (JsonElement each : different) {
      conditions.add(conditionReader.read(each));
    }
    return List.copyOf(conditions);
  }

  private List<Gap> impossible(ReplyText reply) throws UnusableReplyException {
    Set<Gap> gaps = new LinkedHashSet<>();
    for (JsonElement part : reply.jsonUnder(CANNOT).map(JsonFields::list).orElse(List.of())) {
      String words =
          part.isJsonPrimitive() ? JsonFields.text(part) : JsonFields.text(part, "words");
      String reason = JsonFields.text(part, "reason");
      if (!words.isEmpty() || !reason.isEmpty()) {
        gaps.add(
            new Gap(
                Gap.Reason.CANNOT_BE_DONE,
                words.isEmpty() ? task.description().strip() : words,
                reason.isEmpty() ? "the model says so" : "the model says \"" + reason + '"'));
      }
    }
    return List.copyOf(gaps);
  }

  private List<StatedStep> listedSteps(JsonElement list, List<Note> notes)
      throws UnusableReplyException {
    List<JsonElement> items = JsonFields.list(list);
    List<StatedStep> exact =
        items.stream()
            .flatMap(item -> StatedStep.of(item, inWords.phrases).stream())
            .filter(step -> step.objects().stream().allMatch(this::isKnown))
            .toList();
    // The reader of words also knows what to do with a loop, and with a list that was cut short.
    if (exact.size() == items.size()
        && items.size() < StepRequest.MAX_STEPS
        && RepetitionDetector.untilLoop(exact).size() == exact.size()) {
      return exact;
    }
    JsonObject alone = new JsonObject();
    alone.add(StepRequest.KEY, list);
    return matched(new ReplyText(alone.toString()), notes);
  }

  private boolean isKnown(String name) {
    return names.instance(name).isPresent() || names.className(name).isPresent();
  }

  /** Matching finds classes only, so the instances that the text names are put back afterwards. */
  private List<StatedStep> matched(ReplyText reply, List<Note> notes)
      throws UnusableReplyException {
    ListMultimap<String, Thing> mentioned = ArrayListMultimap.create();
    for (MatchResult name :
        INSTANCE.matcher(names.inModelsWords(reply.text())).results().toList()) {
      if (names.hasWrongNumber(name.group())) {
        throw new UnusableReplyException("the home has no " + name.group());
      }
      names.instance(name.group()).ifPresent(thing -> mentioned.put(thing.className(), thing));
    }
    StepMatcher.Matched matched = inWords.ofReply(reply);
    notes.addAll(matched.notes());
    List<StatedStep> steps = new ArrayList<>();
    for (Step step : matched.steps()) {
      List<String> objects = new ArrayList<>();
      for (ObjectRef ref : step.objects()) {
        List<Thing> left = mentioned.get(ref.name());
        objects.add(left.isEmpty() ? ref.name() : names.of(left.remove(0)));
      }
      steps.add(new StatedStep(step.verb(), objects));
    }
    return steps;
  }
}
