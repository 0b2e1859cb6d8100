package wary.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Attempt;
import wary.runtime.plans.run.FixedChoices;
import wary.runtime.plans.run.World;

/**
 * Leaves the world's choices to the user. Questions go to standard error. An empty answer means no,
 * or that no event happens.
 */
public final class InteractiveWorld implements World {
  private final Terminal terminal;
  private final FixedChoices fixed;

  public InteractiveWorld(Terminal terminal, FixedChoices fixed) {
    this.terminal = terminal;
    this.fixed = fixed;
  }

  @Override
  public int initially(Scenario.Fact fact) {
    return fixed.of(fact).orElseGet(() -> askForValue(fact));
  }

  private int askForValue(Scenario.Fact fact) {
    if (!fact.isNumber()) {
      return yesOrNo("At the start, " + fact.name()) ? 1 : 0;
    }
    Optional<Integer> value = Optional.empty();
    while (value.isEmpty()) {
      String answer =
          ask(
              "At the start, "
                  + fact.name()
                  + ", "
                  + fact.range()
                  + "? ["
                  + fact.range().low()
                  + "]");
      value = answer.isEmpty() ? Optional.of(fact.range().low()) : fact.parse(answer);
    }
    return value.get();
  }

  @Override
  public boolean succeeds(Attempt attempt) {
    return fixed.of(attempt).orElseGet(() -> !yesOrNo("Does " + attempt.call() + " fail"));
  }

  @Override
  public Scenario.@Nullable Event event(int tick, List<Scenario.Event> possible) {
    String choices =
        IntStream.range(0, possible.size())
            .mapToObj(index -> (index + 1) + " " + possible.get(index).name())
            .collect(Collectors.joining(", "));
    while (!possible.isEmpty()) {
      String answer = ask("What happens? " + choices + ", or Enter for nothing:");
      for (int index = 0; index < possible.size(); index++) {
        if (answer.equals(possible.get(index).name()) || answer.equals(String.valueOf(index + 1))) {
          return possible.get(index);
        }
      }
      if (answer.matches("|-|0|nothing")) {
        break;
      }
    }
    return null;
  }

  @Override
  public boolean reading(int tick, StateMachine.Reading reading) {
    return fixed.of(reading).orElseGet(() -> yesOrNo(reading.name() + ", by " + reading.call()));
  }

  private boolean yesOrNo(String question) {
    String answer = "?";
    while (!answer.matches("(?i)|y|yes|true|n|no|false")) {
      answer = ask(question + "? [y/N]");
    }
    return answer.matches("(?i)[yt].*");
  }

  /** Reads byte by byte, so that the next plan's answers stay in the stream. */
  private String ask(String question) {
    terminal.out().flush();
    terminal.err().print("  " + Terminal.printable(question) + " ");
    terminal.err().flush();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = terminal.in().read();
          next >= 0 && next != '\n';
          next = terminal.in().read()) {
        line.write(next);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString(UTF_8).strip();
  }
}
