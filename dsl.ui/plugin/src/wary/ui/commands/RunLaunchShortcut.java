package wary.ui.commands;

import java.net.URI;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;
import org.jspecify.annotations.Nullable;
import wary.ui.workbench.Editors;
import wary.ui.workbench.WaryConsole;

/** Implements Run As > Wary File, which runs every answer in the file. */
public final class RunLaunchShortcut implements ILaunchShortcut {
  @Override
  public void launch(ISelection selection, String mode) {
    if (selection instanceof IStructuredSelection chosen) {
      for (Object each : chosen) {
        IFile file = Adapters.adapt(each, IFile.class);
        if (each instanceof IURIEditorInput input) {
          run(input.getName(), input.getURI());
        } else if (file != null) {
          run(file.getName(), file.getLocationURI());
        }
      }
    }
  }

  @Override
  public void launch(IEditorPart editor, String mode) {
    launch(new StructuredSelection(editor.getEditorInput()), mode);
  }

  private static void run(String name, @Nullable URI location) {
    Editors.uri(location)
        .ifPresentOrElse(
            uri -> new RunFileJob(name, uri).start(),
            () ->
                WaryConsole.showResult(
                    false, "Wary cannot run " + name + ", which is not on a disk", List.of()));
  }
}
