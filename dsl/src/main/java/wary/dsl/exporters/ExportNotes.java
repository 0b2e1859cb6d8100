package wary.dsl.exporters;

import java.util.List;
import wary.runtime.joint.Controller;
import wary.runtime.text.English;

/** Says what the user of an exported controller has to know. */
final class ExportNotes {
  private ExportNotes() {}

  static List<String> of(Controller controller) {
    List<String> facts =
        controller.askedFacts().stream().map(fact -> "'" + fact.name() + "'").toList();
    return facts.isEmpty()
        ? List.of()
        : List.of(
            "a robot cannot know the scenario's facts, so the export asks it for "
                + English.all(facts)
                + ", which guards test");
  }
}
