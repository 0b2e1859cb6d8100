package wary.dsl.lowering;

import java.util.stream.Stream;
import wary.dsl.diagnostics.MapUnreadable;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.Spans;
import wary.dsl.model.MapFile;
import wary.dsl.model.ModelPackage.Literals;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.rosmap.MapDescription;
import wary.runtime.rosmap.MapImageReader;
import wary.runtime.text.Span;

/** Reads the ROS map that a problem names. */
public final class MapLowering {
  private MapLowering() {}

  public static LoweringResult<OccupancyMap> lower(MapFile clause, DocumentSet documents) {
    Span span = Spans.of(clause, Literals.MAP_FILE__FILE);
    String file = clause.getFile();
    if (Stream.of(".pgm", ".png", ".bmp").anyMatch(ending -> TextFile.hasExtension(file, ending))) {
      return LoweringResult.failed(
          MapUnreadable.at(
              span, file, "it is an image; name the YAML file that was saved with it"));
    }
    MapDescription description;
    try {
      description = MapDescription.read(documents.read(documents.resolve(clause, file)));
    } catch (UnreadableException e) {
      return LoweringResult.failed(MapUnreadable.at(span, file, String.valueOf(e.getMessage())));
    }
    try {
      return LoweringResult.of(
          MapImageReader.read(
              description, documents.resolveBeside(clause, file, description.image())));
    } catch (UnreadableException e) {
      return LoweringResult.failed(
          MapUnreadable.image(span, file, description.image(), String.valueOf(e.getMessage())));
    }
  }
}
