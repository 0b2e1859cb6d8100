package wary.dsl.validation.path;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.assertMarked;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.FileAccess;
import wary.dsl.document.GraphCache;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.runtime.work.Cancellation;

class MapAndClearanceTest {
  private static final String YAML =
      "image: %s\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
  private static final String ALONG_THE_BOTTOM =
      "problem P { map \"maps/m.yaml\" start (0.5, 0.5) goal (2.5, 0.5) } path A for P { (0.5, 0.5) (2.5, 0.5) }";

  @TempDir Path folder;

  @Test
  void aClosePassIsMarkedOnceAndAnExactOneIsNot() {
    assertMarked(
        """
        problem P { start (0, 0) goal (6, 0) robot radius 0.2 clearance 0.3 obstacle cat circle (3, 2) radius 0.1 via (3, 0.5) (3, 0.4) (3, 5) }
        path Near for P { (0, 0) (3, 0) (3, 0) (6, 0) }
        //                       ^^^^^^ too-close: passes 0.2 from cat at (3, 0), at time 1, but the clearance is 0.3
        path Exact for P { (0, 0) (3, -0.1) (3, -0.2) (6, 0) }
        path Later for P { (0, 0) (0, 0) (0, 0) (0, 0) (6, 0) }
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      clearance -1                                                     | out-of-range
      clearance 1 clearance 2                                          | duplicate-clause
      obstacle o circle (9, 9) radius 1 via (8, 8) velocity (1, 0)     | duplicate-clause
      clearance 0.6 obstacle o circle (0, 1) radius 0.5                | too-close
      clearance 0.6 obstacle o circle (5, 1) radius 0.5                | goal-unreachable
      """)
  void aProblemThatCannotBeSolvedSaysWhy(String clauses, String code) {
    assertThat(codes(check("problem P { start (0, 0) goal (5, 0) " + clauses + " }")))
        .containsExactly(code);
  }

  @Test
  void aChangedImageIsReadAgainAndBothFilesAreWatched() throws IOException {
    Path yaml = write("maps/m.yaml", YAML.formatted("../m.pgm"));
    Path image = write("m.pgm", "P2 3 2 255 254 0 254 254 254 254");
    Report before = checkWith(FileAccess.DISK);
    write("m.pgm", "P2 3 2 255 254 254 254 254 205 254");

    assertThat(codes(before)).isEmpty();
    assertThat(before.files()).containsOnly(yaml.toRealPath(), image.toRealPath());
    assertThat(checkWith(FileAccess.DISK).diagnostics())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("touches an unknown map cell at (1, 0.5)");
  }

  @Test
  void anUntrustedWorkspaceCannotNameAnImageOutsideItself() throws IOException {
    Path image = write("m.pgm", "P2 3 1 255 254 254 254");
    FileAccess confined = new FileAccess(Map.of(), List.of(folder.resolve("maps")));
    for (String name : List.of("../m.pgm", "'" + image + "'")) {
      write("maps/m.yaml", YAML.formatted(name));

      assertThat(codes(checkWith(FileAccess.DISK))).isEmpty();
      assertThat(checkWith(confined).diagnostics())
          .singleElement()
          .extracting(Diagnostic::message)
          .asString()
          .contains("the image of the map", "outside this untrusted workspace");
    }
  }

  @Test
  void aPathOnAMissingMapIsNotOk() {
    Report report = checkWith(FileAccess.DISK);

    assertThat(codes(report)).containsExactly("map-unreadable");
    assertThat(report.answers().get(0).error()).isNotNull();
  }

  private Report checkWith(FileAccess files) {
    return new Checker(files, new GraphCache(), Cancellation.NEVER, null, null)
        .check(SourceDocument.ofFile("p.wary", folder.resolve("p.wary"), ALONG_THE_BOTTOM));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve("maps"));
    return Files.writeString(folder.resolve(name), text);
  }
}
