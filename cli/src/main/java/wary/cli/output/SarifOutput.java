package wary.cli.output;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.net.UrlEscapers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import wary.cli.terminal.Terminal;
import wary.dsl.diagnostics.DiagnosticCode;
import wary.dsl.diagnostics.Severity;
import wary.operations.Response;
import wary.operations.results.DiagnosticRecord;
import wary.runtime.text.Version;

/** Prints diagnostics as SARIF 2.1.0, for code-scanning services. */
public final class SarifOutput implements Output {
  private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

  private final Terminal terminal;
  private final Map<String, DiagnosticCode> rules = new LinkedHashMap<>();
  private final List<Object> results = new ArrayList<>();
  private final List<String> failures = new ArrayList<>();

  public SarifOutput(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void add(Response<?> response) {
    response
        .report()
        .diagnostics()
        .forEach(diagnostic -> rules.putIfAbsent(diagnostic.code().name(), diagnostic.code()));
    for (DiagnosticRecord found : response.diagnostics()) {
      Object region =
          ImmutableMap.of(
              "startLine",
              found.line(),
              "startColumn",
              found.column(),
              "endLine",
              found.endLine(),
              "endColumn",
              found.endColumn());
      Object location =
          ImmutableMap.of("artifactLocation", Map.of("uri", uri(found.file())), "region", region);
      String fix = found.fix() == null ? "" : " (fix: " + found.fix() + ")";
      String story = found.story().stream().map(line -> "\n" + line).collect(Collectors.joining());
      results.add(
          ImmutableMap.of(
              "ruleId", found.code(),
              "level", level(requireNonNull(rules.get(found.code())).severity()),
              "message", Map.of("text", found.message() + fix + story),
              "locations", List.of(Map.of("physicalLocation", location))));
    }
  }

  @Override
  public void failed(String message) {
    failures.add(message);
  }

  @Override
  public void finish() {
    List<Object> described = rules.values().stream().map(SarifOutput::rule).toList();
    Object driver =
        ImmutableMap.of("name", "wary", "version", Version.current(), "rules", described);
    Map<String, Object> run = new TreeMap<>();
    run.put("tool", Map.of("driver", driver));
    run.put("columnKind", "utf16CodeUnits");
    run.put("invocations", List.of(invocation()));
    // In SARIF an empty list means that all was checked and found clean.
    if (failures.isEmpty() || !results.isEmpty()) {
      run.put("results", results);
    }
    terminal.printJson(
        ImmutableMap.of("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run)));
  }

  private static Object rule(DiagnosticCode code) {
    Map<String, String> meaning = Map.of("text", code.meaning());
    return ImmutableMap.of(
        "id", code.name(),
        "shortDescription", meaning,
        "fullDescription", meaning,
        "help", meaning,
        "defaultConfiguration", Map.of("level", level(code.severity())));
  }

  private Object invocation() {
    List<?> notifications =
        failures.stream()
            .map(text -> ImmutableMap.of("level", "error", "message", Map.of("text", text)))
            .toList();
    return ImmutableMap.of(
        "executionSuccessful", failures.isEmpty(), "toolExecutionNotifications", notifications);
  }

  private static String level(Severity severity) {
    return severity == Severity.ERROR || severity == Severity.WARNING ? severity.word() : "note";
  }

  private static String uri(String name) {
    Path path = Path.of(name);
    List<String> segments = new ArrayList<>();
    path.forEach(
        segment -> segments.add(UrlEscapers.urlPathSegmentEscaper().escape(segment.toString())));
    return path.isAbsolute() ? path.toUri().toASCIIString() : String.join("/", segments);
  }
}
