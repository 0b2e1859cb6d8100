package wary.ide.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Knows the commands that are at work, so that each can be cancelled and none runs twice. */
public final class RunningCommands {
  private final List<Invocation> calls = new ArrayList<>();

  /** Adds the call, or returns why it has to wait. */
  public synchronized Optional<String> add(Invocation call) {
    calls.removeIf(each -> each.job().response.isDone());
    for (Invocation other : calls) {
      if (call.command().mayCallModel()
          && other.command().mayCallModel()
          && other.document().uri().equals(call.document().uri())
          && other.name().equals(call.name())) {
        return Optional.of(other.command().title() + " is still at work on " + call.name());
      }
    }
    calls.add(call);
    return Optional.empty();
  }

  public synchronized void cancel(Either<String, Integer> token) {
    calls.stream()
        .filter(call -> call.job().token.equals(token))
        .forEach(call -> call.job().response.cancel(false));
  }
}
