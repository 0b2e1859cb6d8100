package wary.cli.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip's own test, {@code zip.sh}, has a real archive written. */
class ClassArchiveTest {
  @TempDir Path folder;

  @Test
  void aJavaThatWritesNoneIsTriedOnceForEachJavaAndJar() throws IOException, InterruptedException {
    Path jar = Files.writeString(folder.resolve("wary.jar"), "one");
    Files.writeString(folder.resolve("jvm.options"), "-XX:+NoSuchOption");
    Files.writeString(folder.resolve("wary.draft.1"), "left by a writer that was killed");
    ClassArchive archive = new ClassArchive(jar);
    assertThat(archive.isDue()).isTrue();

    assertThat(archive.write()).isFalse();

    assertThat(archive.isDue()).isFalse();
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("wary.jar", "jvm.options", "wary.warmed");

    Path record = folder.resolve("wary.warmed");
    String tried = Files.readString(record);
    Files.writeString(record, tried.replace(System.getProperty("java.vm.version"), "16"));
    assertThat(archive.isDue()).isTrue();

    Files.writeString(record, tried);
    Files.writeString(jar, "another");
    assertThat(archive.isDue()).isTrue();
  }

  @Test
  void nothingIsWrittenBesideAJarThatIsNotInAPackage() throws IOException {
    Path jar = Files.writeString(folder.resolve("wary.jar"), "one");

    assertThat(new ClassArchive(jar).isDue()).isFalse();
    assertThat(folder.toFile().list()).containsExactly("wary.jar");
  }
}
