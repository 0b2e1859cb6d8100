package wary.ide.debug;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.step.SteppedAnswer;
import wary.operations.step.TimelineCursor;
import wary.runtime.work.Cancellation;

/** One run in the debugger, from a launch or a restart to the next. */
record DebugSession(
    LaunchArguments launch,
    SteppedAnswer answer,
    TimelineCursor cursor,
    MomentConverter converter) {
  /**
   * Works out the run.
   *
   * @param before the session that this one restarts, if any
   */
  static DebugSession of(
      Map<?, ?> arguments,
      @Nullable DebugSession before,
      InitializeRequestArguments client,
      Consumer<String> output) {
    LaunchArguments launch = new LaunchArguments(arguments);
    SourceDocument document = launch.document();
    SteppedAnswer answer =
        new Operations(FrontEnd.SILENT)
            .with(launch.files(), Cancellation.NEVER)
            .step(document, launch.options(document, subject(before, launch, document)));
    answer.notes().forEach(output);
    TimelineCursor cursor = new TimelineCursor(answer.timeline(), output);
    if (before != null) {
      cursor.breakpoints.putAll(before.cursor.breakpoints);
      cursor.stopsAtFailures = before.cursor.stopsAtFailures;
    }
    return new DebugSession(launch, answer, cursor, new MomentConverter(client, document));
  }

  /** An edit can move lines and renumber counterexamples, so a restart goes by their names. */
  private static SteppedAnswer.@Nullable Subject subject(
      @Nullable DebugSession before, LaunchArguments launch, SourceDocument document) {
    boolean asksForTheSame =
        before != null
            && before.converter.launched().name().equals(document.name())
            && before.launch.answer().equals(launch.answer())
            && before.launch.counterexample().equals(launch.counterexample());
    return before != null && asksForTheSame ? before.answer.subject() : null;
  }

  /** Replaces a file's breakpoints, and says which of them some run could stop at. */
  Breakpoint[] setBreakpoints(SetBreakpointsArguments arguments) {
    String path = arguments.getSource().getPath();
    Optional<Path> file =
        path == null || path.startsWith("untitled:")
            ? Optional.empty()
            : LaunchArguments.file(path).map(FileAccess::identity);
    // Every unsaved text has the empty key, but only the launched one can be run.
    boolean canRun = file.isPresent() || path == null || path.equals(converter.launched().name());
    int first = converter.firstLine();
    Set<Integer> stops =
        cursor
            .timeline
            .places()
            .filter(place -> canRun && Optional.ofNullable(place.input().file()).equals(file))
            .map(place -> place.input().source().line(place.span().start()))
            .collect(Collectors.toSet());
    List<Integer> lines =
        Stream.ofNullable(arguments.getBreakpoints())
            .flatMap(Arrays::stream)
            .filter(Objects::nonNull)
            .map(each -> each.getLine() - first)
            .toList();
    if (canRun && !launch.noDebug()) {
      cursor.breakpoints.put(file, Set.copyOf(lines));
    }
    return lines.stream()
        .map(line -> converter.breakpoint(line + first, stops.contains(line)))
        .toArray(Breakpoint[]::new);
  }

  /** Starts the run. By default it stops on entry, unless it is going to reach a breakpoint. */
  TimelineCursor.StopReason start() {
    cursor.stopsAtFailures &= !launch.noDebug();
    boolean onEntry =
        !launch.noDebug() && launch.stopOnEntry().orElseGet(() -> !cursor.reachesBreakpoint());
    TimelineCursor.StopReason stop = cursor.move(1, onEntry ? Integer.MAX_VALUE : 0);
    return stop == TimelineCursor.StopReason.STEP ? TimelineCursor.StopReason.ENTRY : stop;
  }
}
