package wary.operations.scripts.dialogue;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.lowering.WordReader;
import wary.dsl.model.Expect;
import wary.llm.replies.JsonFields;
import wary.llm.replies.UnusableReplyException;
import wary.operations.scripts.matching.ActionPhrases;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.ObjectState;
import wary.runtime.text.LowerCaseEnum;

/** Reads one of a model's conditions, which is a JSON object or a text in Wary's syntax. */
final class ConditionReader {
  static final String ANYTHING = "anything";
  static final String ANYWHERE = "anywhere";

  private static final String HELD = "held";
  private static final String NOT = "not ";

  private static final Pattern NAME_IN_WARY = Pattern.compile("<([^<>]+)>");

  private final ThingNames names;
  private final ScriptNames scriptNames;
  private final ActionPhrases phrases;

  ConditionReader(ThingNames names, ScriptNames scriptNames, ActionPhrases phrases) {
    this.names = names;
    this.scriptNames = scriptNames;
    this.phrases = phrases;
  }

  /** A name that the house lacks is read as it stands, and is left for the simulator to explain. */
  HouseCondition read(JsonElement stated) throws UnusableReplyException {
    if (stated.isJsonPrimitive()) {
      return parse(JsonFields.text(stated));
    }
    if (!JsonFields.list(stated, "did").isEmpty()) {
      return did(JsonFields.list(stated, "did"));
    }
    if (JsonFields.list(stated, "never").size() == 1) {
      return new HouseCondition.Not(did(JsonFields.list(stated, "never")));
    }
    String is = JsonFields.text(stated, "is").toLowerCase(Locale.ROOT).replace('_', ' ');
    boolean negated = is.startsWith(NOT);
    String test = negated ? is.substring(NOT.length()) : is;
    String of = JsonFields.text(stated, "of");
    Selector subject = selector(JsonFields.text(stated, "thing"));
    if (!of.isEmpty() && !isWildcard(of) && !subject.equals(HouseCondition.CHARACTER)) {
      subject = subject.within(selector(of));
    }
    HouseCondition.Atom atom =
        atom(subject, test, JsonFields.text(stated, "place")).orElseThrow(() -> unknown(stated));
    String count = JsonFields.text(stated, "count");
    if (count.isEmpty() || (count.equals("1") && !negated)) {
      return negated ? new HouseCondition.Not(atom) : atom;
    }
    if (!count.matches("(?i)all|[1-9]\\d{0,3}")) {
      throw unknown(stated);
    }
    if (atom.subject().equals(HouseCondition.CHARACTER)) {
      throw new UnusableReplyException(
          "the condition " + stated + " counts what cannot be counted; state it for each thing");
    }
    int least =
        count.equalsIgnoreCase("all") ? HouseCondition.Counted.EVERY : Integer.parseInt(count);
    return new HouseCondition.Counted(least, atom, negated);
  }

  private Optional<HouseCondition.Atom> atom(Selector subject, String test, String place)
      throws UnusableReplyException {
    if (test.equals(HELD)) {
      return Optional.of(
          new HouseCondition.Related(
              HouseCondition.CHARACTER, HouseCondition.Relationship.HOLDS, subject));
    }
    if (place.isEmpty()) {
      return Arrays.stream(ObjectState.values())
          .filter(state -> state.phrase().equals(test))
          .findFirst()
          .map(state -> new HouseCondition.Is(subject, state));
    }
    Selector other = selector(place);
    return LowerCaseEnum.parse(HouseCondition.Relationship.values(), test)
        .filter(link -> link != HouseCondition.Relationship.HOLDS)
        .map(link -> new HouseCondition.Related(subject, link, other));
  }

  private HouseCondition did(List<JsonElement> steps) throws UnusableReplyException {
    List<StepPattern> patterns = new ArrayList<>();
    for (JsonElement each : steps) {
      StatedStep step = StatedStep.of(each, phrases).orElseThrow(() -> unknown(each));
      List<Selector> objects = new ArrayList<>();
      for (String name : step.objects()) {
        objects.add(selector(name));
      }
      patterns.add(new StepPattern(List.of(step.verb()), objects));
    }
    return new HouseCondition.Did(patterns);
  }

  private Selector selector(String name) throws UnusableReplyException {
    if (isWildcard(name)) {
      return Selector.WILDCARD;
    }
    if (name.isEmpty()) {
      throw new UnusableReplyException("a condition names no \"thing\"");
    }
    return names
        .instance(name)
        .map(scriptNames::selector)
        .orElseGet(() -> Selector.any(names.className(name).orElse(ObjectRef.className(name))));
  }

  private static boolean isWildcard(String name) {
    return name.equalsIgnoreCase(ANYTHING) || name.equalsIgnoreCase(ANYWHERE);
  }

  private HouseCondition parse(String stated) throws UnusableReplyException {
    String text =
        NAME_IN_WARY
            .matcher(stated.replaceFirst("^expect\\s+", "").replaceAll("\\s+", " "))
            .replaceAll(name -> Matcher.quoteReplacement(inWary(name)));
    SourceDocument source =
        SourceDocument.ofText("reply", "script Reply in Reply { expect " + text + "\n}");
    List<Expect> found = ParsedDocument.of(source, FileAccess.DISK).all(Expect.class);
    // The parser recovers from errors, so a text counts only if the condition is the whole of it.
    if (found.size() != 1
        || !Spans.of(found.get(0)).textIn(source.text()).equals("expect " + text)
        || !found.get(0).eResource().getErrors().isEmpty()) {
      throw unknown(new JsonPrimitive(stated));
    }
    return WordReader.conditionOf(found.get(0).getCondition())
        .value()
        .orElseThrow(() -> unknown(new JsonPrimitive(stated)));
  }

  private String inWary(MatchResult name) {
    return names
        .instance(name.group(1))
        .map(scriptNames::selector)
        .map(Selector::toString)
        .orElse(name.group());
  }

  private static UnusableReplyException unknown(JsonElement stated) {
    return new UnusableReplyException("the condition " + stated + " has none of the listed forms");
  }
}
