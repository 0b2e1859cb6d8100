package wary.runtime.rosmap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes the white level out of a PGM or PPM header. ImageIO's reader would round samples to it,
 * wrap those that are above it, and fail where it is 1. With the widest level, it gives them as
 * stored.
 *
 * @param image the file, with that widest level in its header
 * @param white the level that was written, or 0 for another format
 */
record PnmHeader(InputStream image, int white) {
  private static final int MAX_BYTES = 65_536;
  private static final int MAX_WHITE = 65_535;
  private static final String GAP = "(?:\\s++|#[^\\r\\n]*+)++";
  private static final Pattern HEADER =
      Pattern.compile(
          "P(?<kind>[2356])"
              + GAP
              + "\\d++"
              + GAP
              + "\\d++"
              + GAP
              + "(?<white>\\d{1,5})(?=[\\s#])");

  static PnmHeader read(InputStream file) throws IOException {
    String start = new String(file.readNBytes(MAX_BYTES), ISO_8859_1);
    Matcher header = HEADER.matcher(start);
    int white = header.lookingAt() ? Integer.parseInt(header.group("white")) : 0;
    if (white > 0 && white <= MAX_WHITE) {
      boolean oneByte = white < 256 && "56".contains(header.group("kind"));
      start =
          start.substring(0, header.start("white"))
              + (oneByte ? 255 : MAX_WHITE)
              + start.substring(header.end());
    }
    return new PnmHeader(
        new SequenceInputStream(new ByteArrayInputStream(start.getBytes(ISO_8859_1)), file), white);
  }
}
