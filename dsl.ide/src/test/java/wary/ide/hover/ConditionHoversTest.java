package wary.ide.hover;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wary.ide.documents.TextWithCursor;
import wary.operations.FrontEnd;
import wary.operations.Operations;

class ConditionHoversTest {
  private static final String HOUSE =
      "house H { room <den> { <desk> { on <mug> (70) } } room <kitchen> { <fridge> { in <mug> (80) in <milk> } } }\n";
  private static final String TAKE =
      "[WALK] <mug> (1.70) [GRAB] <mug> (1.70) [WALK] <kitchen> (1) ";

  private static String hover(String keyword, String clauses) {
    TextWithCursor source = TextWithCursor.of(HOUSE + keyword + " S in H { " + clauses + " }");
    return HoverProvider.at(
            source.offset(), source.parsed(), source.report(), new Operations(FrontEnd.SILENT))
        .orElseThrow()
        .getContents()
        .getRight()
        .getValue()
        .replace("\\", "");
  }

  @Test
  void aSelectionListsItsThingsWhereTheyStarted() {
    assertThat(hover("script", TAKE + "expect <m$0ug> of <den> in <kitchen>"))
        .contains("<mug> of <den>", "Names 1 thing. At the start", "mug, id 70, on the desk")
        .doesNotContain("id 80");
    assertThat(hover("script", "expect all _ o$0f <fridge> is clean"))
        .contains("Names 2 things", "mug, id 80", "milk");
    assertThat(hover("script", "expect <milk> o$0f <den> is clean"))
        .contains("Names nothing: no <milk> starts in or on <den>");
    assertThat(hover("script", "expect did [GRAB] $0_")).contains("Matches any object");
  }

  @Test
  void aGivenIsJudgedInTheHouseAsTheGivensBeforeItLeftIt() {
    String givens = "given <milk> on <desk> given all _ o$0f <desk> in <fridge>";

    assertThat(hover("script", givens)).contains("Names 2 things. Before this given", "milk");
    assertThat(hover("scenario", givens)).contains("Names 2 things. Before this given", "milk");
    assertThat(hover("script", "given <milk> o$0n <desk>"))
        .contains("Before this given, this **does not hold**: the milk is inside the fridge");
  }

  @Test
  void aTestOrADidSaysWhetherItHoldsAndWhy() {
    assertThat(hover("script", TAKE + "expect at le$0ast 2 <mug> in <kitchen>"))
        .contains("At the end, this **holds**: that is true of 2 of 2");
    assertThat(hover("script", TAKE + "expect not did [GRAB] th$0en [OPEN]"))
        .contains("```wary\ndid [GRAB] then [OPEN]\n```")
        .contains("**does not hold**: step 2 is [GRAB] <mug>, and no later step matches [OPEN]");
    assertThat(hover("script", "expect d$0id [GRAB]"))
        .contains("With no steps yet, this **does not hold**");
  }

  @Test
  void aTestThatWasNotJudgedIsNotSaidToHold() {
    assertThat(hover("script", "[GRAB] <milk> (1) expect <milk> i$0n <fridge>"))
        .contains("Not judged")
        .doesNotContain("holds");
    assertThat(hover("script", TAKE + "expect a$0ll <milk> of <den> is clean"))
        .contains("Has no value: no <milk> starts in or on <den>");
  }

  @Test
  void aScenariosFactsAndPatternsAreJudgedAfterItsGivens() {
    assertThat(hover("scenario", "never n: [GRAB] _ o$0f <desk> given <milk> on <desk>"))
        .contains("Names 2 things", "milk");
    assertThat(hover("scenario", "fact f = <mug> (80) i$0n <den>"))
        .contains("At the start, this **does not hold**");
  }
}
