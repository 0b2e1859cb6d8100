package wary.runtime.rosmap;

import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import wary.runtime.files.RegularFiles;
import wary.runtime.files.UnreadableException;
import wary.runtime.paths.scene.OccupancyMap;

/** Turns a map's image into cells. It reads the stored samples, with no gamma or colour profile. */
public final class MapImageReader {
  private static final long MAX_CELLS = 25_000_000;
  private static final int MAX_SIDE = 20_000;
  private static final int MAX_KEPT = 8;
  private static final Set<String> FORMATS = Set.of("pnm", "pgm", "ppm", "pbm", "png", "bmp");

  private record Version(MapDescription description, Path image, FileTime modified, long size) {}

  /** An editor checks a document at each key that is typed, so a map is kept until it changes. */
  private static final Cache<Version, OccupancyMap> KEPT =
      CacheBuilder.newBuilder().maximumSize(MAX_KEPT).softValues().build();

  private MapImageReader() {}

  public static OccupancyMap read(MapDescription description, Path image)
      throws UnreadableException {
    RegularFiles.requireReadable(image);
    try {
      Version version =
          new Version(description, image, Files.getLastModifiedTime(image), Files.size(image));
      OccupancyMap map = KEPT.getIfPresent(version);
      if (map == null) {
        try (InputStream file = Files.newInputStream(image)) {
          PnmHeader header = PnmHeader.read(file);
          map = cells(description, decode(header.image()), header.white());
        }
        KEPT.put(version, map);
      }
      return map;
    } catch (IOException e) {
      throw new UnreadableException(e);
    }
  }

  private static BufferedImage decode(InputStream image) throws IOException, UnreadableException {
    try (ImageInputStream stream = new MemoryCacheImageInputStream(image)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      if (reader == null || !FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
        throw new UnreadableException("it is not a PGM, PNG or BMP image");
      }
      try {
        reader.setInput(stream, true, true);
        requireSmallEnough(reader.getWidth(0), reader.getHeight(0));
        return reader.read(0);
      } catch (IOException | RuntimeException e) {
        // The readers throw all kinds of exception at a damaged file.
        boolean cutShort = Throwables.getRootCause(e) instanceof EOFException;
        throw new UnreadableException(cutShort ? "it ends before its last pixel" : "it is damaged");
      } finally {
        reader.dispose();
      }
    }
  }

  private static void requireSmallEnough(int width, int height) throws UnreadableException {
    if ((long) width * height > MAX_CELLS || Math.max(width, height) > MAX_SIDE) {
      throw new UnreadableException(
          "it is %s by %s pixels, which is too large: the limits are 25 million in all, and 20,000 on a side"
              .formatted(width, height));
    }
  }

  private static void requireNoneAbove(int white, Raster pixels) throws UnreadableException {
    int[] samples = new int[pixels.getWidth() * pixels.getNumBands()];
    for (int row = 0; row < pixels.getHeight(); row++) {
      for (int sample : pixels.getPixels(0, row, pixels.getWidth(), 1, samples)) {
        if (sample > white) {
          throw new UnreadableException(
              "it is damaged: row " + (row + 1) + " has a value that is not from 0 to " + white);
        }
      }
    }
  }

  /** The white level is 0 where the format has none of its own. */
  private static OccupancyMap cells(MapDescription description, BufferedImage image, int white)
      throws UnreadableException {
    if (white > 0) {
      requireNoneAbove(white, image.getRaster());
    }
    return new OccupancyMap(
        image.getWidth(),
        image.getHeight(),
        description.resolution(),
        description.origin(),
        image.getColorModel() instanceof IndexColorModel palette
            ? fromPalette(description, image.getRaster(), palette)
            : fromSamples(description, image.getRaster(), image.getColorModel(), white));
  }

  private static OccupancyMap.CellSource fromPalette(
      MapDescription description, Raster pixels, IndexColorModel palette) {
    CellRule rule = new CellRule(description, 3 * 255);
    return (column, row) -> {
      int index = pixels.getSample(column, pixels.getHeight() - 1 - row, 0);
      return rule.cell(
          palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index),
          palette.getAlpha(index) == 255);
    };
  }

  /** A colour's shade is the average of its channels. The image's first row is the map's top. */
  private static OccupancyMap.CellSource fromSamples(
      MapDescription description, Raster pixels, ColorModel model, int white) {
    int colours = model.getNumColorComponents();
    int[] most =
        Arrays.stream(model.getComponentSize())
            .map(bits -> white > 0 ? white : (1 << bits) - 1)
            .toArray();
    CellRule rule = new CellRule(description, Arrays.stream(most, 0, colours).sum());
    int[] samples = new int[pixels.getNumBands()];
    return (column, row) -> {
      pixels.getPixel(column, pixels.getHeight() - 1 - row, samples);
      int shade = 0;
      for (int colour = 0; colour < colours; colour++) {
        shade += samples[colour];
      }
      return rule.cell(shade, !model.hasAlpha() || samples[colours] == most[colours]);
    };
  }
}
