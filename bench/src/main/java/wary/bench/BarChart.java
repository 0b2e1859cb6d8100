package wary.bench;

import static wary.bench.HtmlPage.escape;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws shares as horizontal bars with their intervals, in SVG. */
public final class BarChart {
  private static final int LABEL_WIDTH = 330;
  private static final int SCALE_WIDTH = 440;
  private static final int WIDTH = LABEL_WIDTH + SCALE_WIDTH + 70;
  private static final int ROW_HEIGHT = 26;
  private static final int BAR_HEIGHT = 16;
  private static final int TICKS = 4;

  private final StringBuilder bars = new StringBuilder();
  private int rows;

  public void addMeasured(String label, Estimate share) {
    int middle = addBar(label, share.value(), "measured");
    draw(
        bars,
        "<path class=\"interval\" d=\"M%.1f %d v8 v-4 H%.1f v-4 v8\"/>%n",
        x(share.low()),
        middle - 4,
        x(share.high()));
  }

  void addPublished(String label, double share) {
    addBar(label, share, "published");
  }

  public String svg(String title) {
    int bottom = rows * ROW_HEIGHT;
    StringBuilder grid = new StringBuilder();
    for (int tick = 0; tick <= TICKS; tick++) {
      double at = x((double) tick / TICKS);
      draw(
          grid,
          "<path class=\"grid\" d=\"M%.1f 0 V%d\"/><text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%d%%</text>%n",
          at,
          bottom,
          at,
          bottom + BAR_HEIGHT,
          100 * tick / TICKS);
    }
    return String.format(
        Locale.ROOT,
        "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">%n%s%s</svg>",
        WIDTH,
        bottom + ROW_HEIGHT,
        escape(title),
        grid,
        bars);
  }

  /** Draws the next bar, and returns the y coordinate of its middle. */
  private int addBar(String label, double share, String style) {
    int middle = addRow(label, share);
    addPart(middle, 0, share, style, Estimate.percent(share));
    return middle;
  }

  /** Draws shares end to end in one bar. The style sheet has a colour for each of the first six. */
  public void addStacked(String label, Map<String, Double> shares) {
    int middle = addRow(label, shares.values().stream().mapToDouble(Double::doubleValue).sum());
    double start = 0;
    int colour = 0;
    for (Map.Entry<String, Double> part : shares.entrySet()) {
      String title = part.getKey() + ": " + Estimate.percent(part.getValue());
      addPart(middle, start, part.getValue(), "part" + colour++, title);
      start += part.getValue();
    }
  }

  /** Returns the key to the colours of stacked bars, as a paragraph of HTML. */
  public static String legend(List<String> names) {
    return IntStream.range(0, names.size())
        .mapToObj(at -> "<span class=\"part" + at + "\">&#9632;</span> " + escape(names.get(at)))
        .collect(Collectors.joining(" &nbsp; ", "<p>", "</p>"));
  }

  private int addRow(String label, double share) {
    int middle = rows++ * ROW_HEIGHT + ROW_HEIGHT / 2;
    String text = "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>";
    bars.append(String.format(Locale.ROOT, text, LABEL_WIDTH - 8, middle + 4, escape(label)));
    bars.append(String.format(Locale.ROOT, text, WIDTH - 8, middle + 4, Estimate.percent(share)));
    return middle;
  }

  private void addPart(int middle, double start, double share, String style, String title) {
    draw(
        bars,
        "<rect class=\"%s\" x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\"><title>%s</title></rect>%n",
        style,
        x(start),
        middle - BAR_HEIGHT / 2,
        share * SCALE_WIDTH,
        BAR_HEIGHT,
        escape(title));
  }

  private static double x(double share) {
    return LABEL_WIDTH + share * SCALE_WIDTH;
  }

  @FormatMethod
  private static void draw(StringBuilder svg, String pattern, Object... values) {
    svg.append(String.format(Locale.ROOT, pattern, values));
  }
}
