package wary.ide.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.ide.debug.DebugAdapter;
import wary.ide.server.WaryLanguageServer;

class MalformedRequestsTest {
  private final ByteArrayOutputStream responses = new ByteArrayOutputStream();

  private static InputStream framed(String... messages) {
    StringBuilder all = new StringBuilder();
    for (String message : messages) {
      all.append("Content-Length: " + message.length() + "\r\n\r\n" + message.replace('\'', '"'));
    }
    return new ByteArrayInputStream(all.toString().getBytes(UTF_8));
  }

  private void assertRefusedWith(String message) {
    assertThat(responses.toString(UTF_8).replace("\\\"", "'"))
        .contains(message)
        .doesNotContain("java.", "Exception", "internal error");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          launch         | null                                  | the request lacks 'arguments'
          launch         | {'program': 3}                        | 'program' takes a text
          launch         | {'program': 'untitled:1', 'text': '', 'line': 1.5}    | 'line' takes a whole number
          launch         | {'program': 'untitled:1', 'text': '', 'events': [{}]} | 'events' takes a list of names
          setBreakpoints | {}                                    | the request lacks 'source'
          setBreakpoints | {'source': 3}                         | 'arguments.source' has the wrong type
          stackTrace     | {'startFrame': 'x'}                   | a field has the wrong type
          evaluate       | {}                                    | the request lacks 'expression'
          fly            | {}                                    | Wary does not offer this request
          """)
  void theDebuggerNamesTheField(String command, String arguments, String message) {
    String request = "{'seq': %d, 'type': 'request', 'command': '%s', 'arguments': %s}";
    String launch =
        "{'program': 'untitled:1', 'text': 'script S in Apartment { [WALK] <tv> (1) }'}";

    DebugAdapter.serve(
        framed(request.formatted(1, "launch", launch), request.formatted(2, command, arguments)),
        responses);

    assertRefusedWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          textDocument/foldingRange | {}                | the request lacks 'textDocument'
          textDocument/hover        | {'position': 'x'} | 'params.position' has the wrong type
          wary/picture              | {}                | the request lacks 'textDocument'
          """)
  void theLanguageServerNamesTheField(String method, String params, String message) {
    String request = "{'jsonrpc': '2.0', 'id': 1, 'method': '%s', 'params': %s}";

    WaryLanguageServer.serve(framed(request.formatted(method, params)), responses, Optional::empty);

    assertRefusedWith(message);
  }
}
