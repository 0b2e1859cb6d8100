package wary.ide.debug;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.Variable;
import wary.dsl.document.SourceDocument;
import wary.dsl.lowering.SourceMap;
import wary.operations.step.Moment;
import wary.runtime.text.SourceText;

/** Converts a moment to the protocol's types, counting and naming as the client asked. */
record MomentConverter(InitializeRequestArguments client, SourceDocument launched) {
  int firstLine() {
    return Boolean.FALSE.equals(client.getLinesStartAt1()) ? 0 : 1;
  }

  /** Returns the stack, innermost frame first. A frame stands after a statement that is done. */
  StackFrame[] frames(Moment moment) {
    int firstColumn = Boolean.FALSE.equals(client.getColumnsStartAt1()) ? 0 : 1;
    List<StackFrame> frames = new ArrayList<>();
    for (SourceMap.Frame place : Lists.reverse(moment.frames())) {
      SourceText text = place.input().source();
      int offset = frames.isEmpty() && moment.isDone() ? place.span().end() : place.span().start();
      StackFrame frame = new StackFrame();
      frame.setId(frames.size() + 1);
      frame.setName(place.name());
      frame.setSource(source(place.input()));
      frame.setLine(firstLine() + text.line(offset));
      frame.setColumn(firstColumn + text.column(offset));
      frames.add(frame);
    }
    return frames.toArray(StackFrame[]::new);
  }

  /** A scope's reference is its position in the list, counted from 1. */
  Scope[] scopes(Moment moment) {
    List<Scope> scopes = new ArrayList<>();
    for (String name : moment.scopes().get().keySet()) {
      Scope scope = new Scope();
      scope.setName(name);
      scope.setVariablesReference(scopes.size() + 1);
      scopes.add(scope);
    }
    return scopes.toArray(Scope[]::new);
  }

  String scopeName(Moment moment, int reference) {
    return moment.scopes().get().keySet().stream()
        .skip(Math.max(0, reference - 1))
        .findFirst()
        .orElse("");
  }

  Variable[] variables(Moment moment, int reference) {
    List<Variable> variables = new ArrayList<>();
    Map<String, String> scope =
        moment.scopes().get().getOrDefault(scopeName(moment, reference), Map.of());
    for (Map.Entry<String, String> entry : scope.entrySet()) {
      Variable variable = new Variable();
      variable.setName(entry.getKey());
      variable.setValue(entry.getValue());
      variables.add(variable);
    }
    return variables.toArray(Variable[]::new);
  }

  Breakpoint breakpoint(int line, boolean verified) {
    Breakpoint breakpoint = new Breakpoint();
    breakpoint.setLine(line);
    breakpoint.setVerified(verified);
    breakpoint.setMessage(
        verified ? null : "This run has no step, state or waypoint on that line.");
    return breakpoint;
  }

  /** The launched file keeps the client's own name for it. */
  private Source source(SourceDocument input) {
    Source source = new Source();
    String path = input.equals(launched) ? input.name() : String.valueOf(input.file());
    boolean asUri = "uri".equals(client.getPathFormat()) && input.file() != null;
    source.setPath(asUri ? Path.of(path).toUri().toString() : path);
    source.setName(input.name().replaceFirst("(?s).*[/\\\\]", ""));
    return source;
  }
}
