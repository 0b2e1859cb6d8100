package wary.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoticesTest {
  @TempDir Path repository;
  @TempDir Path program;

  /** Gathers the notices of a library that inherits its group and its licence. */
  private String gather(String group, String licence, String... entries) throws IOException {
    Path base = repository.resolve(group.replace('.', '/'));
    Files.writeString(
        Files.createDirectories(base.resolve("parent/3")).resolve("parent-3.pom"),
        licence.isEmpty()
            ? "<project/>"
            : "<project><licenses><license><name>%s</name></license></licenses></project>"
                .formatted(licence));
    Path folder = Files.createDirectories(base.resolve("reader/1.0"));
    Files.writeString(
        folder.resolve("reader-1.0.pom"),
        """
        <project xmlns="http://maven.apache.org/POM/4.0.0">
          <parent><groupId>%s</groupId><artifactId>parent</artifactId><version>3</version></parent>
        </project>"""
            .formatted(group));
    Path jar = Jars.write(folder.resolve("reader-1.0.jar"), entries);
    Notices.main(new String[] {program.toString(), "licences", jar.toString()});
    return Files.readString(program.resolve("THIRD-PARTY.txt"));
  }

  @Test
  void aLibrarysOwnNoticesGoWithTheStandardText() throws IOException {
    assertThat(
            gather(
                "org.example",
                "The Apache License, Version 2.0",
                "META-INF/NOTICE",
                "a/License.class"))
        .contains("org.example:reader:1.0", "licences/Apache-2.0.txt", "licences/reader/NOTICE")
        .doesNotContain("License.class");
    assertThat(program.resolve("licences/reader/NOTICE")).hasContent("META-INF/NOTICE");
    assertThat(program.resolve("licences/Apache-2.0.txt")).content().contains("Apache License");
  }

  @Test
  void anEplLibrarySaysWhereItsSourceIs() throws IOException {
    assertThat(gather("org.example", "Eclipse Public License - v 2.0", "A.class"))
        .contains("org.example:reader:1.0:jar:sources", "licences/EPL-2.0.txt");
  }

  @Test
  void aSuppliedTextCoversItsWholeGroup() throws IOException {
    assertThat(gather("com.twelvemonkeys.more", "The BSD License", "A.class"))
        .contains("licences/com.twelvemonkeys/LICENSE.txt");
  }

  @ParameterizedTest
  @CsvSource({
    "MIT License, META-INF/NOTICE, has no licence text",
    "'', A.class, has no licence text",
    "GPL-3.0, META-INF/LICENSE, is under GPL-3.0",
    "Eclipse Public License 1.0, A.class, is under Eclipse",
    "Apache-2.0, linux/a.so, has native code"
  })
  void aLibraryThatIsNotCoveredFailsTheBuild(String licence, String entry, String reason) {
    assertThatThrownBy(() -> gather("org.example", licence, entry))
        .hasMessageContaining("org.example:reader:1.0 " + reason);
  }
}
