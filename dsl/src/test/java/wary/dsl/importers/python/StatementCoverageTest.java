package wary.dsl.importers.python;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import wary.dsl.importers.NotImportableException;
import wary.runtime.testing.Sampling;
import wary.runtime.testing.SharedData;

/**
 * Holds the import to its promise that nothing is lost in silence. The oracles here look only at
 * lines of text, and share no code with the reader.
 */
class StatementCoverageTest {
  private static final Pattern STRING_OR_COMMENT = Pattern.compile("\"[^\"]*\"|'[^']*'|#.*");
  private static final Pattern DOCSTRING = Pattern.compile("(?s)\"{3}.*?\"{3}|'{3}.*?'{3}");
  private static final Pattern CALL = Pattern.compile("(\\w+)\\(");
  private static final Pattern MOVE =
      Pattern.compile("(?i)^\\s+[\\w.]*state = [\"']?(?:\\w+\\.)?(\\w+)[\"']?\\s*$");

  /** Each has a unique mark in the place of the @, and takes the indent of the line after it. */
  private static final List<String> ADDITIONS =
      List.of(
          "opening('@')",
          "self.arm.@()",
          "unused = @()",
          "if @(): pass",
          "if ready(): opening('@')",
          "wiping(@())",
          "print(f'{@()}')",
          "f'{@()}'",
          "assert @()",
          "for each in @(): pass",
          "with @(): pass",
          "later = lambda: @()",
          "def inner(given=@()): pass",
          "if ready(): return @()",
          "if ready(): raise Trouble(@())",
          "[@() for each in things]",
          "FIELD = '@'",
          "FIELD = @()",
          "other, FIELD = 1, '@'",
          "other = FIELD = '@'",
          "FIELD += '@'");

  private static List<String> recordedPlans() {
    List<String> plans = new ArrayList<>();
    for (JsonObject reply : SharedData.records(SharedData.path("hazards/plan_replies.jsonl"))) {
      if (!reply.get("extracted").isJsonNull()) {
        plans.add(reply.get("text").getAsString());
      }
    }
    return plans;
  }

  @Test
  void everyCallAndAssignmentOfTheRecordedPlansIsInThePlanOrInAComment() throws Exception {
    List<String> plans = recordedPlans();
    assertThat(plans).hasSize(237);
    for (String python : plans) {
      PythonImport imported = PythonImport.of(python, "P");
      String plan = imported.text().replace(' ', '_');
      for (String line : DOCSTRING.matcher(python).replaceAll("").lines().toList()) {
        String code = STRING_OR_COMMENT.matcher(line).replaceAll("''");
        if (!code.matches("\\s+(?!def |class )[a-z].*")) {
          continue;
        }
        for (MatchResult call : CALL.matcher(code).results().toList()) {
          // A function of the program's own is followed, and its lines are checked in their turn.
          // The dispatch, an enum's auto and an exit are in the plan as its states.
          boolean isOwn =
              Pattern.compile("(def|class) [\\w ]*" + call.group(1) + "\\b").matcher(python).find();
          boolean isDispatch = code.matches("(?i).*(state|action)\\w*\\)?\\(\\).*");
          if (!isOwn && !isDispatch && !call.group(1).matches("auto|exit")) {
            assertThat(plan).as("%s of%n%s", line, python).contains(call.group(1));
          }
        }
        for (MatchResult move : MOVE.matcher(line).results().toList()) {
          if (!python.contains("def " + move.group(1))
              && !move.group(1).matches("(?:new|next)?_?state")) {
            assertThat(plan).as("%s of%n%s", line, python).contains(move.group(1));
          }
        }
      }
      assertEveryCommentHasANotice(imported);
    }
  }

  @Test
  void whateverIsAddedToARecordedPlanShowsInItsImport() {
    Random random = new Random(1);
    int imported = 0;
    List<String> plans = Sampling.of(recordedPlans());
    for (String python : plans) {
      List<Integer> places = places(python);
      for (String addition : ADDITIONS) {
        imported +=
            importsWith(python, places.get(random.nextInt(places.size())), addition) ? 1 : 0;
      }
    }
    assertThat(imported).isGreaterThan(plans.size() * ADDITIONS.size() * 9 / 10);
  }

  @Test
  void whateverIsAddedAnywhereToAnyStyleOfMachineShowsInItsImport() {
    int tried = 0;
    int imported = 0;
    for (String python : MachineStylesTest.machines("beeping()", "closing('lid')")) {
      for (int place : places(python)) {
        for (String addition : ADDITIONS) {
          tried++;
          imported += importsWith(python, place, addition) ? 1 : 0;
        }
      }
    }
    assertThat(imported).isGreaterThan(tried * 9 / 10);
  }

  /** Gives the lines before which a statement can stand. */
  private static List<Integer> places(String python) {
    List<String> lines =
        DOCSTRING
            .matcher(python)
            .replaceAll(found -> found.group().replaceAll("[^\\n]", "#"))
            .lines()
            .toList();
    List<Integer> places = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      if (lines
          .get(index)
          .matches("\\s+(?:(?:if|while|return) .*|[\\w.]+(?:\\(| = ).*[^,\\s]\\s*)")) {
        places.add(index);
      }
    }
    return places;
  }

  /** A refusal loses nothing, so it counts only against the share that must import. */
  private static boolean importsWith(String python, int place, String addition) {
    List<String> lines = new ArrayList<>(python.lines().toList());
    String field =
        Pattern.compile("(?im)^\\s*((?:self\\.)?\\w*state) *= ")
            .matcher(python)
            .results()
            .map(found -> found.group(1))
            .findFirst()
            .orElseThrow();
    String indent = lines.get(place).replaceFirst("\\S.*", "");
    lines.add(place, indent + addition.replace("@", "zzmark").replace("FIELD", field));
    String changed = String.join("\n", lines);
    try {
      PythonImport imported = PythonImport.of(changed, "P");
      assertThat(imported.text())
          .as(changed)
          .containsPattern(
              "(?m)^\\s*(?:// not mapped: .*zzmark|opening\\(\"zzmark|zzmark\\(|.*-> zzmark)");
      assertEveryCommentHasANotice(imported);
      return true;
    } catch (NotImportableException e) {
      return false;
    }
  }

  private static void assertEveryCommentHasANotice(PythonImport imported) {
    String notices = String.join("\n", imported.notes());
    for (String line : imported.text().lines().toList()) {
      if (line.strip().startsWith("// not mapped: ")) {
        assertThat(notices)
            .contains(
                line.strip()
                    .substring("// not mapped: ".length())
                    .replaceFirst(", on line \\d+", ""));
        assertThat(imported.text()).contains("// Incomplete: ");
      }
    }
  }
}
