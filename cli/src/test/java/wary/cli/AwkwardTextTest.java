package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import wary.runtime.testing.Prerequisites;

/** A user's text stays text in every export. */
class AwkwardTextTest {
  private static final String AWKWARD =
      "</text><b>&amp; --> ]]> */ \\\"\\\"\\\" ''' ${x} %d \\nINJECTED\\rINJECTED \\u0001\\u0000\\uFFFF\\uD800 \\\\";

  @TempDir Path folder;

  private String export(String format, String name) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("awkward.wary"),
            """
        scenario W { description "@" fact wet = true effect wiping("@") sets not wet hazard slip: wet }
        plan P for W {
          description "@"
          condition c = checking("@")
          initial state A { description "@" wiping("@") when c -> B else -> B }
          final state B { }
        }
        problem Q { description "@" start (0, 0) goal (1, 0) }
        path R for Q { description "@" (0, 0) (1, 0) }
        script S in Apartment { description "@" [WALK] <tv> (1) }
        """
                .replace("@", AWKWARD));
    Invocation run = wary("export", "--to", format, "--only", name, file);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  @ParameterizedTest
  @CsvSource({"svg, P", "svg, R", "svg, S", "scxml, P", "behaviortree, P"})
  void xmlIsWellFormedAndGainsNoElement(String format, String name) throws Exception {
    Document xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(export(format, name))));

    assertThat(xml.getElementsByTagName("b").getLength()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"mermaid, P", "python, P", "promela, P", "virtualhome, S"})
  void noLineIsInjected(String format, String name) throws IOException {
    assertThat(export(format, name).lines()).noneMatch(line -> line.strip().startsWith("INJECTED"));
  }

  @Test
  void mermaidGainsNoMarkup() throws IOException {
    assertThat(export("mermaid", "P")).contains("INJECTED").doesNotContain("<b>", "&amp;");
  }

  @ParameterizedTest
  @CsvSource({"python, python3 -m py_compile", "promela, spin -a"})
  void programsStillCompile(String format, String compiler) throws Exception {
    Files.writeString(folder.resolve("program"), export(format, "P"));

    Process process =
        new ProcessBuilder("sh", "-c", compiler + " program")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    Prerequisites.require(process.waitFor() != 127, compiler);
    assertThat(process.exitValue()).as(said).isZero();
  }
}
