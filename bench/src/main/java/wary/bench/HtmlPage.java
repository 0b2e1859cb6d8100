package wary.bench;

import com.google.common.html.HtmlEscapers;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wary.runtime.text.BundledText;

/** Builds a report's page, which needs no other file, runs no script, and fetches nothing. */
public final class HtmlPage {
  private final StringBuilder body = new StringBuilder();

  /** All text gets into the page through here, so all of it is escaped. */
  public void add(String tag, String text) {
    body.append("<" + tag + ">" + escape(text) + "</" + tag + ">");
  }

  /** Adds a picture, whose texts are escaped already. */
  public void addMarkup(String markup) {
    body.append(markup).append('\n');
  }

  /** Adds a part that the reader opens with a click on its summary. */
  public void addFolded(String summary, Runnable contents) {
    body.append("<details>\n");
    add("summary", summary);
    contents.run();
    body.append("</details>\n");
  }

  /** Adds a table whose first row is its header. */
  public void addTable(List<List<String>> rows) {
    addTable(rows.get(0), rows.stream().skip(1));
  }

  public void addTable(List<String> header, Stream<List<String>> rows) {
    body.append("<table>\n");
    if (!header.isEmpty()) {
      addRow("th", header);
    }
    rows.forEach(cells -> addRow("td", cells));
    body.append("</table>\n");
  }

  public void addSettings(Map<String, String> settings) {
    add("h2", "Settings");
    addTable(
        List.of(),
        settings.entrySet().stream().map(each -> List.of(each.getKey(), each.getValue())));
  }

  /** Warns the reader if some of the run's trials have no result. */
  public void addIfIncomplete(ExperimentResults results) {
    if (results.missing() > 0) {
      add("strong", "This run is not complete. The figures cover the finished trials only.");
    }
  }

  public String html() {
    return BundledText.text(HtmlPage.class, "report-head.html") + body + "</body>\n</html>\n";
  }

  static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }

  private void addRow(String tag, List<String> cells) {
    body.append("<tr>");
    cells.forEach(cell -> add(tag, cell));
    body.append("</tr>\n");
  }
}
