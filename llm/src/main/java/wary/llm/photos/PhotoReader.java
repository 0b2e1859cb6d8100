package wary.llm.photos;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.google.common.base.Throwables;
import com.google.common.hash.Hashing;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import wary.llm.model.EncodedPhoto;
import wary.runtime.files.RegularFiles;
import wary.runtime.files.UnreadableException;

/** Turns a PNG or JPEG file into a small, upright JPEG. Only its pixels are copied. */
public final class PhotoReader {
  /** Anthropic scales down what is longer, and the other providers use no more detail. */
  private static final int MAX_SIDE = 1568;

  private static final int MAX_MEGABYTES = 64;
  private static final long MAX_MEGAPIXELS = 250;
  private static final double JPEG_QUALITY = 0.85;
  private static final String CUT_OFF =
      "it is cut off or damaged, so part of the picture is missing";

  /** The JPEG decoder paints what it lacks grey, and only warns. Stray bytes lose no pixel. */
  private static final Pattern PIXELS_LOST =
      Pattern.compile("(?i)truncated|premature end|corrupt JPEG data(?!.*extraneous)");

  static {
    // ImageIO would otherwise copy the picture into the temporary folder while it writes it.
    ImageIO.setUseCache(false);
  }

  private PhotoReader() {}

  /** Goes by what the file holds, whatever its name. */
  public static EncodedPhoto read(Path file) throws UnreadableException {
    byte[] bytes = bytesOf(file);
    try {
      BufferedImage pixels = onWhite(decode(bytes, format(bytes)));
      double scale =
          Math.min(1, (double) MAX_SIDE / Math.max(pixels.getWidth(), pixels.getHeight()));
      Thumbnails.Builder<BufferedImage> encoder =
          Thumbnails.of(pixels).scale(scale).outputFormat("jpeg").outputQuality(JPEG_QUALITY);
      orientation(bytes)
          .map(ExifFilterUtils::getFilterForOrientation)
          .ifPresent(encoder::addFilter);
      ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
      encoder.toOutputStream(jpeg);
      return new EncodedPhoto(Hashing.sha256().hashBytes(bytes).toString(), jpeg.toByteArray());
    } catch (IOException | RuntimeException e) {
      // The decoders throw unchecked exceptions on some damaged files.
      Throwable cause = Throwables.getRootCause(e);
      throw new UnreadableException(
          cause instanceof EOFException || cause.getMessage() == null
              ? CUT_OFF
              : "it is cut off or damaged: " + cause.getMessage());
    } catch (LinkageError e) {
      throw new UnreadableException("this Java cannot read pictures: " + e);
    }
  }

  private static byte[] bytesOf(Path file) throws UnreadableException {
    RegularFiles.requireReadable(file);
    try {
      long size = Files.size(file);
      if (size == 0) {
        throw new UnreadableException("it is empty");
      } else if (size > MAX_MEGABYTES * 1024L * 1024) {
        throw new UnreadableException("it is larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UnreadableException(e);
    }
  }

  private static String format(byte[] bytes) throws IOException, UnreadableException {
    FileType type =
        FileTypeDetector.detectFileType(new BufferedInputStream(new ByteArrayInputStream(bytes)));
    return switch (type) {
      case Jpeg, Png -> type.getName();
      case Unknown -> throw new UnreadableException("it is not a PNG or JPEG picture");
      default ->
          throw new UnreadableException(
              "its format is " + type.getName() + "; save it as PNG or JPEG");
    };
  }

  private static BufferedImage decode(byte[] bytes, String format)
      throws IOException, UnreadableException {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    try (ImageInputStream input =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(input, false, true);
      BufferedImage image = reader.read(0, subsampling(reader));
      if (warnings.stream().anyMatch(PIXELS_LOST.asPredicate())) {
        throw new UnreadableException(CUT_OFF);
      }
      return image;
    } finally {
      reader.dispose();
    }
  }

  /** Skips pixels while decoding, so that a large picture is never whole in memory. */
  private static ImageReadParam subsampling(ImageReader reader)
      throws IOException, UnreadableException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    if ((long) width * height > MAX_MEGAPIXELS * 1_000_000) {
      throw new UnreadableException(
          "it has "
              + width
              + " x "
              + height
              + " pixels, and the limit is "
              + MAX_MEGAPIXELS
              + " megapixels");
    }
    int step = 1 + Math.max(width, height) / (2 * MAX_SIDE + 1);
    ImageReadParam param = reader.getDefaultReadParam();
    param.setSourceSubsampling(step, step, 0, 0);
    return param;
  }

  /** What is transparent stays hidden, and the picture's colour profile is left behind. */
  private static BufferedImage onWhite(BufferedImage image) {
    BufferedImage opaque =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = opaque.createGraphics();
    graphics.drawImage(greyAsRgb(image), 0, 0, Color.WHITE, null);
    graphics.dispose();
    return opaque;
  }

  /** Java takes grey with transparency to be linear, and would draw it washed out. */
  private static BufferedImage greyAsRgb(BufferedImage image) {
    ColorModel colours = image.getColorModel();
    if (!colours.hasAlpha() || colours.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return image;
    }
    ColorModel rgb =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            true,
            false,
            Transparency.TRANSLUCENT,
            colours.getTransferType());
    int[] greyThriceAndAlpha = {0, 0, 0, 1};
    WritableRaster raster =
        Raster.createInterleavedRaster(
            colours.getTransferType(),
            image.getWidth(),
            image.getHeight(),
            greyThriceAndAlpha.length,
            null);
    for (int band = 0; band < greyThriceAndAlpha.length; band++) {
      int[] samples =
          image
              .getRaster()
              .getSamples(
                  0,
                  0,
                  image.getWidth(),
                  image.getHeight(),
                  greyThriceAndAlpha[band],
                  (int[]) null);
      raster.setSamples(0, 0, image.getWidth(), image.getHeight(), band, samples);
    }
    return new BufferedImage(rgb, raster, false, null);
  }

  private static Optional<Orientation> orientation(byte[] bytes) {
    try {
      return ImageMetadataReader.readMetadata(new ByteArrayInputStream(bytes))
          .getDirectoriesOfType(ExifIFD0Directory.class)
          .stream()
          .map(exif -> exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
          .filter(Objects::nonNull)
          .findFirst()
          .map(Orientation::typeOf);
    } catch (ImageProcessingException | IOException e) {
      // Viewers too show a picture as it is stored, if its metadata is damaged.
      return Optional.empty();
    }
  }
}
