package wary.ui.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import wary.ui.server.ServerProtocol;
import wary.ui.settings.WaryPreferencePage;
import wary.ui.workbench.ConsoleLinks;
import wary.ui.workbench.WaryConsole;

/** What the console shows of a command's result. */
final class ResultReport {
  private final ServerProtocol.Result result;
  private final List<String> lines = new ArrayList<>();

  ResultReport(String uri, ServerProtocol.Target target, ServerProtocol.Result result) {
    this.result = result;
    lines.add(
        ConsoleLinks.toPlace(
            uri, Objects.requireNonNullElse(result.range(), target.range()).getStart()));
    lines.addAll(result.details());
    if (!result.ok()) {
      for (ServerProtocol.Round round : result.rounds()) {
        lines.add("  The model replied:\n" + round.replied().indent(4).stripTrailing());
      }
    }
    if (result.setting() != null) {
      lines.add(ConsoleLinks.toAction("Open Preferences > Wary", WaryPreferencePage::open));
    }
  }

  void add(String line) {
    lines.add(line);
  }

  void show() {
    WaryConsole.showResult(result.ok(), result.message(), List.copyOf(lines));
  }
}
