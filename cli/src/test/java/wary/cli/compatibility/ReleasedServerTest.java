package wary.cli.compatibility;

import com.google.gson.JsonArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import wary.cli.LspSession;

/** An editor that was written against the first release's language server keeps working. */
class ReleasedServerTest {
  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void eachRequestGetsTheSameAnswerAndEdits(@TempDir Path temporary) throws IOException {
    Path project = Release.copy("project", temporary);
    Process server =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "wary.cli.Main",
                "lsp")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (Stream<Path> files = Files.list(project)) {
      LspSession editor =
          new LspSession(server.getInputStream(), server.getOutputStream(), project);
      for (Path file : files.filter(each -> each.toString().endsWith(".wary")).toList()) {
        editor.open(file);
      }
      JsonArray answers = new JsonArray();
      for (String request : Files.readAllLines(Release.FOLDER.resolve("requests.jsonl"))) {
        answers.add(editor.ask(request));
      }
      Release.assertStillGives("server", answers);
    } finally {
      server.destroy();
    }
  }
}
