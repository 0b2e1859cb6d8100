package wary.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeJarsTest {
  @TempDir Path folder;

  private List<String> keptFor(String platform) throws IOException {
    Path whole =
        Jars.write(
            folder.resolve("whole.jar"),
            "A.class",
            "native/lib/tokenizers.properties",
            "native/lib/win-x86_64/cpu/a.dll",
            "ai/native/win-x64/b.pdb",
            "ai/native/osx-aarch64/b.dylib",
            "ai/native/osx-aarch64/b.dylib.dSYM/b.dylib",
            "ai/native/osx-x64/b.dylib");
    Path trimmed = folder.resolve("trimmed.jar");
    NativeJars.copy(whole, trimmed, Platform.named(platform));
    try (ZipFile jar = new ZipFile(trimmed.toFile())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }

  @Test
  void onlyThePlatformsCodeStays() throws IOException {
    assertThat(keptFor("win32-x64"))
        .containsExactly(
            "A.class", "native/lib/tokenizers.properties", "native/lib/win-x86_64/cpu/a.dll");
    assertThat(keptFor("darwin-arm64"))
        .containsExactly(
            "A.class", "native/lib/tokenizers.properties", "ai/native/osx-aarch64/b.dylib");
  }

  @Test
  void aPlatformThatTheJarLacksFailsTheBuild() {
    assertThatThrownBy(() -> keptFor("all"))
        .hasMessageEndingWith("no native code for [LINUX_X64, LINUX_ARM64]");
  }

  @Test
  void anUnknownPlatformIsRefused() {
    assertThatThrownBy(() -> keptFor("linux")).hasMessageContaining("one of all, linux-x64");
  }
}
