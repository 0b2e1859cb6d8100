package wary.dsl.exporters;

import static wary.dsl.exporters.Escapes.px;
import static wary.dsl.exporters.Escapes.xml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.RectangleLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** Places the names of rooms and furniture so that none overlaps another. It works in pixels. */
final class FloorLabels {
  private static final double FONT_SIZE = 10;
  private static final double ROOM_FONT_SIZE = 13;

  /** A letter is about this wide, as a share of the font's size. */
  private static final double LETTER = 0.58;

  private static final double BOLD_LETTER = 0.68;
  private static final int ROOM_SPOTS = 9;
  private static final int MAX_PIECES = 300;

  /** An important label is bold, and is shown even where there is no room for it. */
  record Label(String text, Envelope box, boolean important) {}

  private final Envelope picture;
  private final List<Label> rooms;
  private final List<Label> pieces;
  private final List<Envelope> taken = new ArrayList<>();
  private final List<LineSegment> routes = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();

  private FloorLabels(Envelope picture, List<Label> rooms, List<Label> pieces) {
    this.rooms = rooms;
    this.picture = picture;
    this.pieces = pieces;
  }

  /**
   * Returns the SVG of the labels. A piece for whose name there is no room goes without.
   *
   * @param marks other things in the picture, which no label should hide
   * @param routes the lines of the picture, which a label avoids if it can
   */
  static String of(
      Envelope picture,
      List<Label> rooms,
      List<Label> furniture,
      List<Envelope> marks,
      List<LineSegment> routes) {
    FloorLabels labels =
        new FloorLabels(
            picture,
            rooms,
            furniture.stream()
                .filter(piece -> picture.intersects(piece.box))
                .sorted(
                    Comparator.comparing((Label piece) -> !piece.important)
                        .thenComparingDouble(piece -> -piece.box.getArea()))
                .limit(MAX_PIECES)
                .toList());
    labels.taken.addAll(marks);
    labels.routes.addAll(routes);
    labels.pieces.stream().filter(Label::important).forEach(labels::placePiece);
    rooms.forEach(labels::placeRoom);
    labels.pieces.stream().filter(piece -> !piece.important).forEach(labels::placePiece);
    return String.join("\n", labels.texts);
  }

  /** Puts the name on the open floor, as near to the middle as it can be. */
  private void placeRoom(Label room) {
    Envelope floor = room.box.intersection(picture);
    List<Envelope> spots = new ArrayList<>();
    for (int column = 1; column <= ROOM_SPOTS; column++) {
      for (int row = 1; row <= ROOM_SPOTS; row++) {
        spots.add(
            around(
                floor.getMinX() + floor.getWidth() * column / (ROOM_SPOTS + 1),
                floor.getMinY() + floor.getHeight() * row / (ROOM_SPOTS + 1),
                room.text.length() * LETTER * ROOM_FONT_SIZE,
                ROOM_FONT_SIZE));
      }
    }
    spots.stream()
        .filter(spot -> floor.contains(spot) && isFree(spot))
        .min(
            Comparator.comparing((Envelope spot) -> coversAnother(spot, room))
                .thenComparing(this::coversARoute)
                .thenComparingDouble(spot -> spot.centre().distance(floor.centre())))
        .ifPresent(
            spot ->
                write(room.text, spot, ROOM_FONT_SIZE, " font-style=\"italic\" fill=\"#6b7785\""));
  }

  /** Tries the piece itself, across and then upright, and then each of its sides. */
  private void placePiece(Label piece) {
    Envelope box = piece.box;
    double length = piece.text.length() * (piece.important ? BOLD_LETTER : LETTER) * FONT_SIZE;
    Coordinate middle = box.centre();
    Envelope across = around(middle.x, middle.y, length, FONT_SIZE);
    Envelope upright = around(middle.x, middle.y, FONT_SIZE, length);
    boolean tall = length > box.getWidth() && box.getHeight() > 1.5 * box.getWidth();
    boolean small = length > 1.3 * box.maxExtent();
    List<Envelope> on = tall ? List.of(upright, across) : List.of(across);
    List<Envelope> beside =
        List.of(
            around(middle.x, box.getMinY() - FONT_SIZE / 2 - 1, length, FONT_SIZE),
            around(middle.x, box.getMaxY() + FONT_SIZE / 2 + 1, length, FONT_SIZE),
            around(box.getMinX() - length / 2 - 2, middle.y, length, FONT_SIZE),
            around(box.getMaxX() + length / 2 + 2, middle.y, length, FONT_SIZE),
            around(
                box.getMinX() + length / 2, box.getMinY() - FONT_SIZE / 2 - 1, length, FONT_SIZE),
            around(
                box.getMinX() + length / 2, box.getMaxY() + FONT_SIZE / 2 + 1, length, FONT_SIZE),
            around(
                box.getMaxX() - length / 2, box.getMinY() - FONT_SIZE / 2 - 1, length, FONT_SIZE),
            around(
                box.getMaxX() - length / 2, box.getMaxY() + FONT_SIZE / 2 + 1, length, FONT_SIZE));
    List<Envelope> spots =
        Stream.concat((small ? beside : on).stream(), (small ? on : beside).stream())
            .filter(picture::contains)
            .toList();
    spots.stream()
        .filter(
            spot ->
                isFree(spot)
                    && !crossesAWall(spot)
                    && (box.contains(spot) || !coversAnother(spot, piece)))
        .min(Comparator.comparing(this::coversARoute))
        .or(
            () ->
                spots.stream()
                    .filter(
                        spot -> (piece.important || (!small && on.contains(spot))) && isFree(spot))
                    .findFirst())
        .or(() -> Optional.of(across).filter(spot -> piece.important))
        .ifPresent(
            spot ->
                write(piece.text, spot, FONT_SIZE, piece.important ? " font-weight=\"bold\"" : ""));
  }

  private boolean crossesAWall(Envelope spot) {
    return !rooms.isEmpty() && rooms.stream().noneMatch(room -> room.box.contains(spot));
  }

  private boolean coversARoute(Envelope spot) {
    RectangleLineIntersector box = new RectangleLineIntersector(spot);
    return routes.stream().anyMatch(line -> box.intersects(line.p0, line.p1));
  }

  private boolean isFree(Envelope spot) {
    return taken.stream().noneMatch(spot::intersects);
  }

  private boolean coversAnother(Envelope spot, Label own) {
    return pieces.stream().anyMatch(other -> !other.equals(own) && other.box.intersects(spot));
  }

  private void write(String text, Envelope spot, double size, String style) {
    taken.add(spot);
    Coordinate middle = spot.centre();
    boolean upright = spot.getHeight() > size + 1;
    texts.add(
        ("<text class=\"label\" transform=\"translate(%s %s)%s\" dy=\"0.35em\" text-anchor=\"middle\" font-size=\"%s\"%s"
                + " stroke=\"#fff\" stroke-opacity=\"0.6\" stroke-width=\"2\" paint-order=\"stroke\" pointer-events=\"none\">%s</text>")
            .formatted(
                px(middle.x),
                px(middle.y),
                upright ? " rotate(-90)" : "",
                px(size),
                style,
                xml(text)));
  }

  private static Envelope around(double x, double y, double width, double height) {
    return new Envelope(x - width / 2, x + width / 2, y - height / 2, y + height / 2);
  }
}
