package wary.ui.server;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.URIUtil;
import wary.ui.settings.Setting;

/** What the bundle wary.program holds. */
public final class Program {
  private Program() {}

  /** On the disk, where it is unpacked first if the bundle was installed as a jar. */
  public static Path folder(String name) throws IOException {
    URL entry = Platform.getBundle("wary.program").getEntry(name + "/");
    if (entry == null) {
      throw new IOException("the plug-in wary.program has no folder " + name);
    }
    try {
      return URIUtil.toFile(URIUtil.toURI(FileLocator.toFileURL(entry))).toPath();
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  static Process startServer() throws IOException {
    String chosen = Setting.JAVA.get();
    return new ProcessBuilder(
            chosen.isEmpty()
                ? Path.of(System.getProperty("java.home"), "bin", "java").toString()
                : chosen,
            // The JVM's warnings would otherwise go to standard output, which carries the protocol.
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            folder("program").resolve("wary.jar").toString(),
            "lsp")
        .start();
  }
}
