package wary.operations.scripts.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.operations.Edits;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.results.EditResult;
import wary.operations.scripts.ScriptGenerationOptions;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Is;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.ObjectState;

class ExampleConditionsTest {
  private static final List<Step> BREWING =
      List.of(step("WALK", "coffeemaker"), step("SWITCHON", "coffeemaker"));

  private static Step step(String verb, String object) {
    return new Step(verb, List.of(ObjectRef.numbered(object, 1)));
  }

  private static EditResult generate(String description, Example example) {
    ExampleIndex examples = new ExampleIndex(List.of(example), false);
    EditOptions options =
        EditOptions.of(CheckOptions.DEFAULT, null)
            .with(ScriptGenerationOptions.DEFAULT.withExamples(examples));
    String text = "script S in Apartment { description \"" + description + "\" }";
    return Edits.OPERATIONS.generate(Edits.document(text), options).results().get(0);
  }

  @Test
  void anExamplesExpectsDefineAnAbstractTask() {
    HouseCondition brews = new Is(Selector.any("coffeemaker"), ObjectState.ON);
    EditResult result =
        generate(
            "Make coffee and close the curtains.",
            new Example("Make coffee.", BREWING, List.of(brews)));

    assertThat(result.ok()).as(result.message()).isTrue();
    assertThat(Edits.script(result).understood())
        .containsExactly("<curtains> is closed", "<coffeemaker> is on");
  }

  @Test
  void anExampleWithNoExpectsIsDefinedByItsActions() {
    EditResult result = generate("Please brew some coffee.", new Example("Make coffee.", BREWING));

    assertThat(result.ok()).as(result.message()).isTrue();
    assertThat(Edits.script(result).understood()).containsExactly("did [SWITCHON] <coffeemaker>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Make tea.", "Spill the coffee.", "Make coffee and feed the dog."})
  void anExampleOfAnotherTaskSuppliesNothing(String description) {
    assertThat(generate(description, new Example("Make coffee.", BREWING)).ok()).isFalse();
  }
}
