package wary.llm.testing;

import com.google.common.primitives.Bytes;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import javax.imageio.ImageIO;

/** Makes pictures for tests. */
public final class TestPhotos {
  private TestPhotos() {}

  /** A blue picture whose top left quarter is red. */
  public static byte[] marked(String format, int width, int height) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, (x < width / 2 && y < height / 2 ? Color.RED : Color.BLUE).getRGB());
      }
    }
    return encoded(image, format);
  }

  public static byte[] encoded(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  /** Adds a segment right after a JPEG's first mark, where cameras put their EXIF. */
  public static byte[] withSegment(byte[] jpeg, int marker, byte[] data) {
    ByteBuffer head = ByteBuffer.allocate(4);
    head.put((byte) 0xFF).put((byte) marker).putShort((short) (data.length + 2));
    return Bytes.concat(
        Arrays.copyOf(jpeg, 2), head.array(), data, Arrays.copyOfRange(jpeg, 2, jpeg.length));
  }

  public static BufferedImage decoded(String base64) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(base64)));
  }
}
