package wary.llm.photos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wary.llm.testing.TestPhotos.marked;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.llm.model.EncodedPhoto;
import wary.llm.testing.TestPhotos;
import wary.runtime.files.UnreadableException;

class PhotoReaderTest {
  private static final int END_OF_PNG_HEADER = 33;

  @TempDir Path folder;

  /** Every file has this name, so each PNG here is also a misnamed one. */
  private EncodedPhoto read(byte[] bytes) throws IOException, UnreadableException {
    return PhotoReader.read(Files.write(folder.resolve("photo.jpg"), bytes));
  }

  private BufferedImage sent(byte[] bytes) throws IOException, UnreadableException {
    return TestPhotos.decoded(read(bytes).base64());
  }

  private void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(UnreadableException.class)
        .hasMessageContaining(cause);
  }

  /** Names the colour in the middle of a quarter, which is counted from 0 in reading order. */
  private static Color quarter(BufferedImage image, int index) {
    Color seen =
        new Color(
            image.getRGB(
                image.getWidth() * (1 + 2 * (index % 2)) / 4,
                image.getHeight() * (1 + 2 * (index / 2)) / 4));
    return new Color(
        seen.getRed() / 128 * 255, seen.getGreen() / 128 * 255, seen.getBlue() / 128 * 255);
  }

  /** A TIFF directory with an orientation, and then words that must not be sent. */
  private static byte[] exif(int orientation) {
    ByteBuffer tiff = ByteBuffer.allocate(26).put("MM\0*".getBytes(ISO_8859_1)).putInt(8);
    tiff.putShort((short) 1).putShort((short) 0x0112).putShort((short) 3).putInt(1);
    tiff.putShort((short) orientation);
    return Bytes.concat(tiff.array(), "12 Secret Street".getBytes(ISO_8859_1));
  }

  private static byte[] pngChunk(String type, byte[] data) {
    byte[] body = Bytes.concat(type.getBytes(ISO_8859_1), data);
    return Bytes.concat(
        Ints.toByteArray(data.length),
        body,
        Ints.toByteArray(Hashing.crc32().hashBytes(body).asInt()));
  }

  private static byte[] withExif(String format, int orientation) throws IOException {
    byte[] plain = marked(format, 80, 40);
    if (format.equals("jpeg")) {
      return TestPhotos.withSegment(
          plain, 0xE1, Bytes.concat("Exif\0\0".getBytes(ISO_8859_1), exif(orientation)));
    }
    return Bytes.concat(
        Arrays.copyOf(plain, END_OF_PNG_HEADER),
        pngChunk("eXIf", exif(orientation)),
        Arrays.copyOfRange(plain, END_OF_PNG_HEADER, plain.length));
  }

  @ParameterizedTest
  @CsvSource({
    "jpeg, 4000, 1000, 1568, 392",
    "png, 500, 2000, 392, 1568",
    "png, 80, 40, 80, 40",
    "png, 9000, 2, 1568, 1"
  })
  void onlyALargePictureIsScaled(
      String format, int width, int height, int sentWidth, int sentHeight) throws Exception {
    BufferedImage sent = sent(marked(format, width, height));

    assertThat(List.of(sent.getWidth(), sent.getHeight())).containsExactly(sentWidth, sentHeight);
    assertThat(List.of(quarter(sent, 0), quarter(sent, 3))).containsExactly(Color.RED, Color.BLUE);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 80, 0",
    "2, 80, 1",
    "3, 80, 3",
    "4, 80, 2",
    "5, 40, 0",
    "6, 40, 1",
    "7, 40, 3",
    "8, 40, 2",
    "9, 80, 0"
  })
  void aPictureIsTurnedUpright(int orientation, int width, int redQuarter) throws Exception {
    for (String format : List.of("jpeg", "png")) {
      BufferedImage sent = sent(withExif(format, orientation));

      assertThat(sent.getWidth()).as(format).isEqualTo(width);
      assertThat(quarter(sent, redQuarter)).as(format).isEqualTo(Color.RED);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png"})
  void metadataChangesTheHashButNoByteThatIsSent(String format) throws Exception {
    EncodedPhoto plain = read(marked(format, 80, 40));
    EncodedPhoto tagged =
        read(Bytes.concat(withExif(format, 1), "Secret trailer".getBytes(ISO_8859_1)));

    assertThat(tagged.base64()).isEqualTo(plain.base64());
    assertThat(new String(Base64.getDecoder().decode(tagged.base64()), ISO_8859_1))
        .doesNotContain("Secret", "Exif", "ICC_PROFILE");
    assertThat(tagged).isNotEqualTo(plain);
  }

  @Test
  void whatIsTransparentIsWhite() throws Exception {
    BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB);
    for (int pixel = 0; pixel < 32 * 32; pixel++) {
      image.setRGB(pixel % 32, pixel / 32, pixel < 32 * 16 ? 0x00FF0000 : 0xFF0000FF);
    }

    BufferedImage sent = sent(TestPhotos.encoded(image, "png"));

    assertThat(List.of(quarter(sent, 0), quarter(sent, 2)))
        .containsExactly(Color.WHITE, Color.BLUE);
  }

  @Test
  void greyWithTransparencyIsNotWashedOut() throws Exception {
    BufferedImage image =
        ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false)
            .createBufferedImage(1, 1);
    image.getRaster().setPixel(0, 0, new int[] {64, 255});

    assertThat(new Color(sent(TestPhotos.encoded(image, "png")).getRGB(0, 0)).getRed())
        .isBetween(60, 68);
  }

  @Test
  void cmykKeepsItsColours() throws Exception {
    WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 32, 32, 4, null);
    for (int pixel = 0; pixel < 32 * 32; pixel++) {
      // Adobe's files store each ink inverted, so this is magenta and yellow.
      inks.setPixel(pixel % 32, pixel / 32, new int[] {255, 0, 0, 255});
    }
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(output);
      writer.write(new IIOImage(inks, null, null));
    }
    byte[] adobe = "Adobe\0d\0\0\0\0\0".getBytes(ISO_8859_1);

    assertThat(quarter(sent(TestPhotos.withSegment(bytes.toByteArray(), 0xEE, adobe)), 0))
        .isEqualTo(Color.RED);
  }

  @ParameterizedTest
  @CsvSource({"jpeg, 1", "jpeg, 50", "jpeg, 95", "png, 1", "png, 50", "png, 95"})
  void aPictureThatIsCutOffIsRefused(String format, int percent) throws IOException {
    BufferedImage noise = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 100, 100, new Random(1).ints(100 * 100).toArray(), 0, 100);
    byte[] whole = TestPhotos.encoded(noise, format);

    assertRefused(Arrays.copyOf(whole, whole.length * percent / 100), "cut off");
  }

  @Test
  void anotherKindOfFileIsNamed() throws IOException {
    assertRefused(marked("gif", 8, 8), "its format is GIF");
    assertRefused("a kitchen, in words".getBytes(ISO_8859_1), "not a PNG or JPEG");
    assertRefused(new byte[0], "it is empty");
    assertThatThrownBy(() -> PhotoReader.read(folder)).hasMessage("it is a folder");
    assertThatThrownBy(() -> PhotoReader.read(folder.resolve("gone.png")))
        .hasMessage("there is no such file");
  }

  @Test
  void aHugePictureIsRefusedBeforeItIsDecoded() throws IOException {
    byte[] png = marked("png", 8, 8);
    ByteBuffer.wrap(png).putInt(16, 40_000).putInt(20, 30_000);
    assertRefused(png, "40000 x 30000 pixels");

    Path file = folder.resolve("long.png");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(65L * 1024 * 1024);
    }
    assertThatThrownBy(() -> PhotoReader.read(file)).hasMessageContaining("limit of 64 MB");
  }
}
