package wary.ide;

import java.util.List;
import java.util.stream.Collectors;

/**
 * What a command answers.
 *
 * @param details the steps of a run, or the changes of a repair with their reasons
 */
record CommandResult(boolean ok, String message, List<String> details) {
  static CommandResult failure(String message) {
    return new CommandResult(false, message, List.of());
  }

  String transcript() {
    return message + details.stream().map(line -> "\n" + line).collect(Collectors.joining()) + "\n";
  }
}
