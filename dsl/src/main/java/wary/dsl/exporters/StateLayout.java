package wary.dsl.exporters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import wary.dsl.outline.PlanOutline;
import wary.dsl.validation.report.CheckedPlan;

/** Places a plan's states and transitions with ELK's layered algorithm. Lengths are in pixels. */
final class StateLayout {
  static final double LINE = 17;
  static final double PADDING = 9;
  private static final double CHARACTER = 7.3;

  /** In a narrower box, the badge with the tick's number would cover an arrow. */
  private static final double MIN_WIDTH = 56;

  private static final int MAX_LINE_LENGTH = 56;
  private static final int MAX_ACTIONS = 10;

  static {
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  /** The state is -1 for a target that no state is named after. */
  record Box(ElkNode node, int state, String title, List<String> lines) {}

  /** The state is -1 for the arrow into an initial state. */
  record Arrow(ElkEdge edge, int state, int transition) {}

  final ElkNode graph = ElkGraphUtil.createGraph();
  final List<Box> boxes = new ArrayList<>();
  final List<Arrow> arrows = new ArrayList<>();
  final List<ElkNode> starts = new ArrayList<>();
  private final Map<String, ElkNode> byName = new HashMap<>();

  StateLayout(CheckedPlan plan) {
    List<PlanOutline.State> states = plan.outline().states();
    for (PlanOutline.State state : states) {
      List<String> notes = StatementLabels.notes(plan, boxes.size());
      List<String> lines = new ArrayList<>();
      for (int index = 0; index < Math.min(MAX_ACTIONS, notes.size()); index++) {
        String note = notes.get(index).isEmpty() ? "" : " [" + notes.get(index) + "]";
        lines.add(shortened(state.actions().get(index)) + note);
      }
      if (state.actions().size() > MAX_ACTIONS) {
        lines.add("(" + (state.actions().size() - MAX_ACTIONS) + " more)");
      }
      byName.putIfAbsent(state.name(), box(boxes.size(), state.name(), lines));
    }
    for (int index = 0; index < states.size(); index++) {
      connect(index, states.get(index));
    }
    graph.setProperty(CoreOptions.DIRECTION, Direction.DOWN);
    graph.setProperty(CoreOptions.SPACING_NODE_NODE, 32.0);
    graph.setProperty(CoreOptions.SPACING_NODE_SELF_LOOP, 18.0);
    graph.setProperty(CoreOptions.SPACING_EDGE_LABEL, 5.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 26.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0);
    graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
  }

  /** Returns a text's width in a monospaced font, where East Asian letters take two places. */
  static double width(String text) {
    return CHARACTER * text.codePoints().map(letter -> letter >= 0x2E80 ? 2 : 1).sum();
  }

  private void connect(int index, PlanOutline.State state) {
    ElkNode from = boxes.get(index).node;
    if (state.initial()) {
      ElkNode start = ElkGraphUtil.createNode(graph);
      start.setDimensions(12, 12);
      starts.add(start);
      arrows.add(new Arrow(ElkGraphUtil.createSimpleEdge(start, from), -1, 0));
    }
    for (int transition = 0; transition < state.transitions().size(); transition++) {
      ElkNode to =
          byName.computeIfAbsent(
              state.transitions().get(transition).target(), name -> box(-1, name + "?", List.of()));
      ElkEdge edge = ElkGraphUtil.createSimpleEdge(from, to);
      if (!state.label(transition).isEmpty()) {
        ElkLabel label = ElkGraphUtil.createLabel(shortened(state.label(transition)), edge);
        label.setDimensions(width(label.getText()), LINE);
      }
      arrows.add(new Arrow(edge, index, transition));
    }
  }

  private ElkNode box(int state, String name, List<String> lines) {
    ElkNode node = ElkGraphUtil.createNode(graph);
    String title = shortened(name);
    double widest = lines.stream().mapToDouble(StateLayout::width).reduce(width(title), Math::max);
    node.setDimensions(
        Math.max(MIN_WIDTH, 2 * PADDING + widest), 2 * PADDING + LINE * (1 + lines.size()));
    boxes.add(new Box(node, state, title, lines));
    return node;
  }

  private static String shortened(String text) {
    return StringUtils.abbreviate(text.replaceAll("\\s+", " "), MAX_LINE_LENGTH);
  }
}
