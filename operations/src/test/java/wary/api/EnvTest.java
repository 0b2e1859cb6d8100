package wary.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class EnvTest {
  private static final String GRAB = "[GRAB] <milk> (1)";

  @Test
  void stepsMendsForksAndResets() {
    Env env = Env.apartment().expect("character holds <milk>");
    assertThat(env.step(GRAB).code()).isEqualTo("object-not-found");
    env.fix(GRAB).lines().forEach(env::step);
    assertThat(env.fork().step(GRAB)).isEqualTo(new Env.Step(true, null, "ok", true, 1));
    assertThat(env.actions()).contains(GRAB);
    assertThat(Env.ofGraph(env.graph()).observation()).contains("<milk>");
    env.reset();
    assertThat(env.observation()).contains("You hold: nothing").doesNotContain("<milk> (");
  }

  @Test
  void aDocumentsScenarioJudgesStepsAndScripts() {
    Wary document = Wary.check("scenario Diet in Apartment { never snack: [GRAB] <milk> }");
    Env env = Env.of(document, null).given("<fridge> is open");
    List<String> lines = List.of("[WALK] <milk> (1)", GRAB);
    assertThat(lines.stream().map(env::step).map(Env.Step::code))
        .containsExactly(null, "forbidden-action");
    assertThat(env.runAll(List.of(lines), false).get(0).errors())
        .singleElement()
        .extracting(Env.Fault::step, Env.Fault::code)
        .containsExactly(2, "forbidden-action");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Env.of(document, "Feast"))
        .withMessageContaining("Feast");
  }
}
