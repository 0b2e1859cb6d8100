package wary.llm.scripts;

import java.util.HashMap;
import java.util.Map;
import wary.llm.model.Encoder;
import wary.llm.model.Encoders;

/** Compares texts, encoding each only once. */
final class Similarity {
  private final Encoder encoder;
  private final Map<String, float[]> encoded = new HashMap<>();

  Similarity(Encoder encoder) {
    this.encoder = encoder;
  }

  double between(String one, String other) {
    return Encoders.dot(
        encoded.computeIfAbsent(one, encoder::encode),
        encoded.computeIfAbsent(other, encoder::encode));
  }
}
