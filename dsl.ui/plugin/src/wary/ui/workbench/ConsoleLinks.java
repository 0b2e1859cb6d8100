package wary.ui.workbench;

import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jspecify.annotations.Nullable;

/** Writes the console's lines that lead to a place or an action, and turns them into links. */
public final class ConsoleLinks implements IPatternMatchListener {
  private static final String ARROW = "  --> ";
  private static final Pattern PLACE = Pattern.compile("(.+):(\\d{1,9}):(\\d{1,9})");
  private static final Map<String, Runnable> ACTIONS = new ConcurrentHashMap<>();

  ConsoleLinks() {}

  public static String toPlace(String uri, Position position) {
    return ARROW
        + (uri.startsWith("file:") ? name(URI.create(uri)) : uri)
        + ":"
        + (position.getLine() + 1)
        + ":"
        + (position.getCharacter() + 1);
  }

  /** One label stands for one action, which runs on the UI thread. */
  public static String toAction(String label, Runnable action) {
    ACTIONS.put(label, action);
    return ARROW + label;
  }

  /** Names a workspace file by its project path, and any other file by its full path. */
  private static String name(URI file) {
    return Editors.inWorkspace(file)
        .map(found -> found.getFullPath().makeRelative().toString())
        .findFirst()
        .orElseGet(() -> Path.of(file).toString());
  }

  private static Optional<String> uri(String name) {
    return Path.of(name).isAbsolute()
        ? Optional.of(Path.of(name).toUri().toString())
        : Optional.ofNullable(ResourcesPlugin.getWorkspace().getRoot().findMember(name))
            .flatMap(file -> Editors.uri(file.getLocationURI()));
  }

  @Override
  public void matchFound(PatternMatchEvent event) {
    TextConsole source = (TextConsole) event.getSource();
    try {
      Runnable action = action(source.getDocument().get(event.getOffset(), event.getLength()));
      if (action != null) {
        source.addHyperlink(new Link(action), event.getOffset(), event.getLength());
      }
    } catch (BadLocationException | InvalidPathException e) {
      // The console was cleared meanwhile, or the place is in no file.
    }
  }

  private static @Nullable Runnable action(String label) {
    Matcher place = PLACE.matcher(label);
    if (!place.matches()) {
      return ACTIONS.get(label);
    }
    Position position =
        new Position(
            Math.max(0, Integer.parseInt(place.group(2)) - 1),
            Math.max(0, Integer.parseInt(place.group(3)) - 1));
    return uri(place.group(1))
        .<Runnable>map(uri -> () -> Editors.reveal(uri, new Range(position, position)))
        .orElse(null);
  }

  @Override
  public String getPattern() {
    return "(?m)(?<=^" + ARROW + ").+$";
  }

  @Override
  public int getCompilerFlags() {
    return 0;
  }

  @Override
  public @Nullable String getLineQualifier() {
    return null;
  }

  @Override
  public void connect(TextConsole connected) {}

  @Override
  public void disconnect() {}

  private record Link(Runnable action) implements IHyperlink {
    @Override
    public void linkActivated() {
      action.run();
    }

    @Override
    public void linkEntered() {}

    @Override
    public void linkExited() {}
  }
}
