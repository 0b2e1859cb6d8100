package wary.ui.settings;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.jspecify.annotations.Nullable;
import org.osgi.service.prefs.BackingStoreException;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ui;

/** The user's preferences. Projects have none, so they cannot choose what runs or gets a key. */
public enum WaryPreference {
  MODEL("model"),
  BASE_URL("baseUrl"),
  MAX_TOKENS("maxTokens"),
  TIMEOUT("timeout"),
  SIMULATOR("simulator"),
  EXAMPLES("examples"),
  EFFECTS("effects"),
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

  /** A switch is on until the user turns it off. */
  public boolean isOn() {
    return node().getBoolean(key, true);
  }

  public void setOn(boolean on) {
    node().putBoolean(key, on);
  }

  /** Adds a listener, and returns the action that removes it. */
  public Runnable onChange(Runnable listener) {
    IEclipsePreferences.IPreferenceChangeListener filtered =
        event -> {
          if (event.getKey().equals(key)
              && !Objects.toString(event.getOldValue(), "").equals(get())) {
            listener.run();
          }
        };
    node().addPreferenceChangeListener(filtered);
    return () -> node().removePreferenceChangeListener(filtered);
  }

  /** Writes all the preferences to disk, or shows why it cannot. */
  public static void save() {
    try {
      node().flush();
    } catch (BackingStoreException e) {
      ErrorReporter.show("Wary cannot save its settings", e);
    }
  }

  private static IEclipsePreferences node() {
    return InstanceScope.INSTANCE.getNode(Ui.PLUGIN);
  }
}
