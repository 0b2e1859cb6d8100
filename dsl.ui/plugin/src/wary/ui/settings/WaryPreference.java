package wary.ui.settings;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.jspecify.annotations.Nullable;
import wary.ui.workbench.Ui;

/** The user's preferences. Projects have none, so they cannot choose what runs or gets a key. */
public enum WaryPreference {
  MODEL("model"),
  BASE_URL("baseUrl"),
  MAX_TOKENS("maxTokens"),
  TIMEOUT("timeout"),
  SIMULATOR("simulator"),
  EXAMPLES("examples"),
  JAVA("javaPath");

  /** This model name turns models off, even if the environment names one. */
  public static final String OFFLINE = "offline";

  private final String key;

  WaryPreference(String key) {
    this.key = key;
  }

  /** Returns the value, or the empty string if it is not set. */
  public String get() {
    return node().get(key, "");
  }

  /** Returns null if it is not set. The preference page stores only whole numbers. */
  public @Nullable Integer getNumber() {
    String value = get();
    return value.isEmpty() ? null : Integer.valueOf(value);
  }

  /** Returns the parts of a value that lists paths as the system's PATH does. */
  public List<String> getPaths() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(get())
        .map(String::strip)
        .filter(path -> !path.isEmpty())
        .toList();
  }

  public void set(String value) {
    node().put(key, value);
  }

  public void onChange(Runnable listener) {
    node()
        .addPreferenceChangeListener(
            event -> {
              if (event.getKey().equals(key)
                  && !Objects.toString(event.getOldValue(), "").equals(get())) {
                listener.run();
              }
            });
  }

  static IEclipsePreferences node() {
    return InstanceScope.INSTANCE.getNode(Ui.PLUGIN);
  }
}
