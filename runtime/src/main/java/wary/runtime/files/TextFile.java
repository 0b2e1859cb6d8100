package wary.runtime.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Holds a file's text, and what is needed to write it back in the same encoding. */
public record TextFile(String text, Charset charset, boolean byteOrderMark) {
  public static final int MAX_BYTES = 16 * 1024 * 1024;
  public static final String TOO_LARGE = "it is larger than the limit of 16 MB";

  private static final String MARK = "\uFEFF";

  public static TextFile read(Path path) throws UnreadableException {
    RegularFiles.requireReadable(path);
    try (InputStream stream = Files.newInputStream(path)) {
      return read(stream);
    } catch (IOException e) {
      throw new UnreadableException(e);
    }
  }

  /** Reads UTF-8 or UTF-16, with or without a byte order mark, and else Windows-1252. */
  public static TextFile read(InputStream stream) throws UnreadableException, IOException {
    byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new UnreadableException(TOO_LARGE, true);
    }
    for (Charset charset : likelyCharsets(bytes)) {
      Optional<String> decoded = decode(bytes, charset).filter(text -> text.indexOf('\0') < 0);
      if (decoded.isPresent()) {
        boolean marked = decoded.get().startsWith(MARK);
        return new TextFile(decoded.get().substring(marked ? 1 : 0), charset, marked);
      }
    }
    throw new UnreadableException("it is not text in UTF-8, UTF-16 or Windows-1252");
  }

  /** Returns whether a file's name has this lower-case ending, ignoring case. */
  public static boolean hasExtension(String name, String ending) {
    return name.toLowerCase(Locale.ROOT).endsWith(ending);
  }

  /** Encodes another text as this file would store it. */
  byte[] encode(String replacement) throws IOException {
    try {
      ByteBuffer buffer =
          charset.newEncoder().encode(CharBuffer.wrap((byteOrderMark ? MARK : "") + replacement));
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(bytes);
      return bytes;
    } catch (CharacterCodingException e) {
      throw new IOException("the new text does not fit its encoding, " + charset, e);
    }
  }

  private static List<Charset> likelyCharsets(byte[] bytes) {
    if (bytes.length >= 2
        && ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)
            || (bytes[0] != 0 && bytes[1] == 0))) {
      return List.of(StandardCharsets.UTF_16LE);
    }
    if (bytes.length >= 2
        && ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)
            || (bytes[0] == 0 && bytes[1] != 0))) {
      return List.of(StandardCharsets.UTF_16BE);
    }
    return List.of(StandardCharsets.UTF_8, Charset.forName("windows-1252"));
  }

  private static Optional<String> decode(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }
}
