package wary.cli.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the first release answered, and the comparison of today's answers with it. An answer may
 * gain fields and change its wording. It may not lose a field or change a value.
 */
public final class Release {
  public static final Path FOLDER = Path.of("src/test/resources/compatibility");

  /** These fields are sentences for people, so only their types are promised. */
  private static final Set<String> PROSE =
      Set.of("message", "story", "notes", "details", "remarks", "note", "svg", "shortDescription");

  private Release() {}

  /** Copies one of the release's folders, so that a test may write in it. */
  static Path copy(String name, Path into) throws IOException {
    Path source = FOLDER.resolve(name);
    try (Stream<Path> files = Files.list(source)) {
      Files.createDirectories(into);
      for (Path file : files.toList()) {
        Files.copy(file, into.resolve(file.getFileName()));
      }
    }
    return into.toRealPath();
  }

  /**
   * With {@code -Dwary.record}, an answer that has no recording yet is recorded first. A corrected
   * path may have another value, but must still be there.
   */
  static void assertStillGives(String name, JsonElement today, String... correctedPaths)
      throws IOException {
    Path recording = FOLDER.resolve("answers/" + name + ".json");
    if (System.getProperty("wary.record") != null && !Files.exists(recording)) {
      Files.createDirectories(recording.getParent());
      Files.writeString(
          recording,
          new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(today) + "\n");
    }
    assertThat(differences(JsonParser.parseString(Files.readString(recording)), today))
        .as("differences from " + recording)
        .filteredOn(
            difference ->
                Stream.of(correctedPaths).noneMatch(path -> difference.startsWith(path + " was ")))
        .isEmpty();
  }

  static List<String> differences(JsonElement released, JsonElement today) {
    List<String> found = new ArrayList<>();
    compare("", released, today, found);
    return found;
  }

  private static void compare(
      String path, JsonElement released, JsonElement today, List<String> found) {
    if (released instanceof JsonObject old && today instanceof JsonObject now) {
      for (String field : old.keySet()) {
        if (!now.has(field)) {
          found.add(path + "." + field + " is gone");
        } else if (!isProse(path, field)) {
          compare(path + "." + field, old.get(field), now.get(field), found);
        } else if (!sameType(old.get(field), now.get(field))) {
          found.add(path + "." + field + " has another type");
        }
      }
    } else if (released instanceof JsonArray old
        && today instanceof JsonArray now
        && old.size() == now.size()) {
      for (int index = 0; index < old.size(); index++) {
        compare(path + "[" + index + "]", old.get(index), now.get(index), found);
      }
    } else if (!released.equals(today)) {
      found.add(path + " was " + released + ", and is " + today);
    }
  }

  /** A result's reason is a code, but an edit's is a sentence. */
  private static boolean isProse(String path, String field) {
    return PROSE.contains(field) || (field.equals("reason") && path.contains(".edits["));
  }

  private static boolean sameType(JsonElement released, JsonElement today) {
    if (released instanceof JsonPrimitive old && today instanceof JsonPrimitive now) {
      return old.isString() == now.isString();
    }
    return released.getClass() == today.getClass();
  }
}
