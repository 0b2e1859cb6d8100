package wary.runtime.rosmap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.runtime.files.UnreadableException;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.testing.SharedData;

class RosMapTest {
  private static final String YAML =
      "image: m.pgm\nresolution: 0.05\norigin: [-1.5, 2, 0.0]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.2\n";

  private static final Map<OccupancyMap.Cell, String> SIGNS =
      Map.of(
          OccupancyMap.Cell.FREE,
          ".",
          OccupancyMap.Cell.OCCUPIED,
          "X",
          OccupancyMap.Cell.UNKNOWN,
          "?");

  @TempDir Path folder;
  private int files;

  /** In the cells, a dot is free, an X is occupied, and a slash ends a row. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      negate: 0                | P2 7 1 255 255 205 204 103 102 101 0          | ..???XX
      negate: 1                | P2 5 1 255 0 50 51 153 154                    | ..??X
      negate: True             | P2 2 1 255 0 255                              | .X
      free_thresh: 0.196       | P2 2 1 255 206 205                            | .?
      mode: Scale              | P2 4 1 255 255 204 200 0                      | ..XX
      mode: raw                | P2 5 1 255 0 1 100 101 255                    | .XX??
      negate: 0                | P2~# CREATOR: saver~2 # wide~2~255~0 254~254 128~ | X./.?
      negate: 0                | P2 4 1 100 100 81 80 39                       | ..?X
      negate: 0                | P2 4 1 15 15 13 12 0                          | ..?X
      negate: 0                | P2 3 1 1 1 0 1                                | .X.
      negate: 0                | P2 4 1 1000 1000 801 800 399                  | ..?X
      negate: 0                | P2 4 1 65535 65535 52429 52428 255            | ..?X
      negate: 0                | P3 3 1 255 255 255 120 0 255 0 255 255 0      | .X?
      """)
  void shadesBecomeCellsAsInNav2(String line, String image, String cells) throws Exception {
    assertThat(cells(read(line, image.replace('~', '\n').getBytes(ISO_8859_1)))).isEqualTo(cells);
  }

  @ParameterizedTest
  @CsvSource({
    "255, 0a20fecc, XX.?",
    "100, 0a206450, XX.?",
    "15, 00010f0c, XX.?",
    "1, 00010100, X..X",
    "65535, 00ffff00cccccccd, X.?.",
    "1000, 00ff03e803200321, X.?."
  })
  void binaryImagesOfEveryDepthAreRead(int white, String pixels, String cells) throws Exception {
    String image =
        "P5\n# made here\n4 1\n"
            + white
            + "\n"
            + new String(HexFormat.of().parseHex(pixels), ISO_8859_1);

    assertThat(cells(read("negate: 0", image.getBytes(ISO_8859_1)))).isEqualTo(cells);
  }

  @Test
  void aPngIsReadWithoutGammaAndWhatIsTransparentIsUnknown() throws Exception {
    BufferedImage grey = new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setPixels(0, 0, 3, 1, new int[] {205, 204, 101});
    BufferedImage deep = new BufferedImage(3, 1, BufferedImage.TYPE_USHORT_GRAY);
    deep.getRaster().setPixels(0, 0, 3, 1, new int[] {52429, 52428, 255});
    BufferedImage colour = new BufferedImage(4, 1, BufferedImage.TYPE_INT_ARGB);
    colour.setRGB(0, 0, 4, 1, new int[] {0xFFFFFF78, 0xFF00FF00, 0xFEFFFFFF, 0xFFCCCCCC}, 0, 4);
    byte[] shades = {0, -1, -1};
    BufferedImage indexed =
        new BufferedImage(
            3,
            1,
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(8, 3, shades, shades, shades, 2));
    indexed.getRaster().setPixels(0, 0, 3, 1, new int[] {1, 0, 2});

    assertThat(List.of(asPng(grey), asPng(deep), asPng(colour), asPng(indexed)))
        .containsExactly(".?X", ".?X", ".X??", ".X?");
  }

  @Test
  void theOriginIsTheLowerLeftCorner() throws Exception {
    assertThat(read("negate: 0", "P2 2 1 255 0 0".getBytes(ISO_8859_1)).bounds())
        .hasToString("(-1.5, 2) to (-1.4, 2.05)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      origin: [0, 0, 1.57]     | P2 1 1 255 0            | 'origin' is rotated, by a yaw of 1.57
      origin: [0, 0]           | P2 1 1 255 0            | three numbers
      origin: [0, 0, 0         | P2 1 1 255 0            | not valid YAML at line
      resolution: 0            | P2 1 1 255 0            | 'resolution' has '0'
      resolution: 0,05         | P2 1 1 255 0            | 'resolution' has '0,05'
      resolution: 1e999999999  | P2 1 1 255 0            | not a number from
      resolution:              | P2 1 1 255 0            | 'resolution' must have one value
      occupied_thresh: 65      | P2 1 1 255 0            | from 0 to 1
      free_thresh: 0.9         | P2 1 1 255 0            | above its 'occupied_thresh'
      mode: binary             | P2 1 1 255 0            | trinary, scale or raw
      negate: maybe            | P2 1 1 255 0            | must be 0 or 1
      negate: 0~negate: 1      | P2 1 1 255 0            | 'negate' twice
      negate: 0                | P5 90000 90000 255 x    | too large
      negate: 0                | P5 4 4 255 abc          | ends before its last pixel
      negate: 0                | P2 2 2 255 255 255 255  | ends before its last pixel
      negate: 0                | P2 2 1 255 255 x        | damaged
      negate: 0                | P2 2 1 255 255 510      | damaged
      negate: 0                | P2 2 1 255 255 -1       | damaged
      negate: 0                | P2 0 0 255              | ends before its last pixel
      negate: 0                | P5 2 1 100 zz           | not from 0 to 100
      negate: 0                | P5 -4 4 255 abc         | damaged
      negate: 0                | version https git-lfs   | not a PGM, PNG or BMP
      """)
  void aBadMapIsRefusedWithItsCause(String line, String image, String cause) {
    assertThatThrownBy(() -> read(line.replace('~', '\n'), image.getBytes(ISO_8859_1)))
        .isInstanceOf(UnreadableException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void theSameGreyIsFreeInOneOfNav2sMapsAndUnknownInTheOther() throws Exception {
    List<Boolean> hasUnknown = new ArrayList<>();
    for (String name : List.of("depot", "tb3_sandbox")) {
      Path yaml = SharedData.path("paths/maps/" + name + ".yaml");
      MapDescription description = MapDescription.read(Files.readString(yaml));
      hasUnknown.add(
          cells(MapImageReader.read(description, yaml.resolveSibling(description.image())))
              .contains("?"));
    }
    assertThat(hasUnknown).containsExactly(false, true);
  }

  private String asPng(BufferedImage image) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return cells(read("negate: 0", bytes.toByteArray()));
  }

  /** Reads a map whose YAML has this line in place of the usual one. */
  private OccupancyMap read(String line, byte[] image) throws Exception {
    String yaml =
        YAML.replaceFirst("(?m)^" + line.substring(0, line.indexOf(':')) + ".*\n", "") + line;
    return MapImageReader.read(
        MapDescription.read(yaml), Files.write(folder.resolve("image" + files++), image));
  }

  private static String cells(OccupancyMap map) {
    return IntStream.range(0, map.height())
        .mapToObj(
            row ->
                IntStream.range(0, map.width())
                    .mapToObj(column -> SIGNS.get(map.cell(column, map.height() - 1 - row)))
                    .collect(Collectors.joining()))
        .collect(Collectors.joining("/"));
  }
}
