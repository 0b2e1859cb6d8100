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

/** Shows or hides the effects beside the steps, in every editor. */
public final class ToggleEffectsHandler extends AbstractHandler implements IElementUpdater {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    WaryPreference.EFFECTS.setOn(!WaryPreference.EFFECTS.isOn());
    WaryPreference.save();
    PlatformUI.getWorkbench()
        .getService(ICommandService.class)
        .refreshElements(event.getCommand().getId(), null);
    return null;
  }

  @Override
  @SuppressWarnings("rawtypes") // The interface declares it so.
  public void updateElement(UIElement element, Map parameters) {
    element.setChecked(WaryPreference.EFFECTS.isOn());
  }
}
