package wary.cli.mcp;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import wary.cli.terminal.UsageException;
import wary.operations.environment.Environment;
import wary.runtime.work.Cancellation;

/** Keeps a session's environments by name. Calls take turns, so that none loses another's step. */
final class OpenEnvironments {
  static final int MAX_OPEN = 32;

  private final Map<String, Environment> open = new LinkedHashMap<>();
  private int opened;
  private Cancellation current = Cancellation.NEVER;

  /** Does a call's work. The other methods are for use within that. */
  synchronized ToolReply inTurn(ToolCall call, Function<ToolCall, ToolReply> work) {
    current = call.cancellation();
    current.check();
    return work.apply(call);
  }

  /** Refuses one too many, and does not close an old one that the agent may still need. */
  String add(Environment environment) {
    UsageException.require(
        open.size() < MAX_OPEN,
        MAX_OPEN + " environments are open, which is the limit; close one of " + open.keySet());
    opened++;
    String name = "env" + opened;
    put(name, environment);
    return name;
  }

  /** An environment outlives the call that opened it, so it obeys the one that has the turn. */
  Environment get(String name) {
    return requireOpen(name).cancelledBy(current);
  }

  private Environment requireOpen(String name) {
    Environment found = open.get(name);
    if (found == null) {
      throw new UsageException(
          "no environment named '"
              + name
              + "' is open; "
              + (open.isEmpty() ? "call `open_environment`" : "there are " + open.keySet()));
    }
    return found;
  }

  /** A cancelled call gets no answer, so it must change nothing. */
  void put(String name, Environment environment) {
    current.check();
    open.put(name, environment);
  }

  void close(String name) {
    requireOpen(name);
    open.remove(name);
  }
}
