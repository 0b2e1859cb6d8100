package wary.ui.commands;

import java.util.Objects;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;
import wary.ui.workbench.Ui;

/** Tells whether the user has typed, or turned to another editor. It must run on the UI thread. */
final class UserActivity {
  private static int keysPressed;

  static {
    Display.getCurrent().addFilter(SWT.KeyDown, event -> keysPressed++);
  }

  private final int keysAtStart = keysPressed;
  private final @Nullable IEditorPart editorAtStart = Ui.page().getActiveEditor();

  private UserActivity() {}

  static UserActivity watch() {
    return new UserActivity();
  }

  boolean hasGoneOn() {
    return keysPressed != keysAtStart
        || !Objects.equals(editorAtStart, Ui.page().getActiveEditor());
  }
}
