package wary.packaging;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A platform for which both ONNX Runtime and the tokenizer have native code. */
enum Platform {
  LINUX_X64("linux-x64", "linux-x64", "linux-x86_64"),
  LINUX_ARM64("linux-arm64", "linux-aarch64", "linux-aarch64"),
  DARWIN_ARM64("darwin-arm64", "osx-aarch64", "osx-aarch64"),
  WIN32_X64("win32-x64", "win-x64", "win-x86_64");

  static final String ALL = "all";

  private final String target;
  private final String runtimeFolder;
  private final String tokenizerFolder;

  /** The target is VS Code's name for the platform. */
  Platform(String target, String runtimeFolder, String tokenizerFolder) {
    this.target = target;
    this.runtimeFolder = runtimeFolder;
    this.tokenizerFolder = tokenizerFolder;
  }

  static List<Platform> named(String name) {
    List<Platform> found =
        Arrays.stream(values())
            .filter(platform -> name.equals(ALL) || name.equals(platform.target))
            .toList();
    if (found.isEmpty()) {
      String known =
          Arrays.stream(values())
              .map(platform -> platform.target)
              .collect(Collectors.joining(", "));
      throw new IllegalArgumentException(
          "wary.platform is '" + name + "', but must be one of " + ALL + ", " + known);
    }
    return found;
  }

  boolean owns(String folder) {
    return folder.equals(runtimeFolder) || folder.equals(tokenizerFolder);
  }
}
