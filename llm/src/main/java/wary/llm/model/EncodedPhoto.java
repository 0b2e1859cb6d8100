package wary.llm.model;

import java.util.Base64;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A photograph as a model is sent it. It is known by its file's hash, which is all that tapes keep.
 */
public final class EncodedPhoto {
  public static final String MEDIA_TYPE = "image/jpeg";

  private final String sha256;

  /** Gson leaves this out, so it is null in a request that was read from a tape. */
  private final transient byte @Nullable [] jpeg;

  /**
   * The hash is that of the user's file, since another Java may encode the same pixels otherwise.
   */
  public EncodedPhoto(String sha256, byte[] jpeg) {
    this.sha256 = sha256;
    this.jpeg = jpeg.clone();
  }

  public String sha256() {
    return sha256;
  }

  public String base64() {
    return Base64.getEncoder().encodeToString(Objects.requireNonNull(jpeg));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EncodedPhoto photo && Objects.equals(sha256, photo.sha256);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(sha256);
  }
}
