package wary.ui.commands;

import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;
import wary.ui.settings.WaryPreference;
import wary.ui.workbench.Ui;

/** Shows or hides the effects beside the steps, in every editor. */
public final class ToggleEffectsHandler extends AbstractHandler implements IElementUpdater {
  private final Runnable stopListening =
      WaryPreference.EFFECTS.onChange(() -> Ui.later(ToggleEffectsHandler::refreshMenus));

  private static void refreshMenus() {
    PlatformUI.getWorkbench()
        .getService(ICommandService.class)
        .refreshElements("wary.ui.effects", null);
  }

  @Override
  public void dispose() {
    stopListening.run();
  }

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    WaryPreference.EFFECTS.setOn(!WaryPreference.EFFECTS.isOn());
    WaryPreference.save();
    return null;
  }

  @Override
  @SuppressWarnings("rawtypes") // The interface declares it so.
  public void updateElement(UIElement element, Map parameters) {
    element.setChecked(WaryPreference.EFFECTS.isOn());
  }
}
