package wary.ui.workbench;

import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorInput;

/** Lets plugin.xml ask whether an editor's input is a Wary file. */
public final class WaryFileTester extends PropertyTester {
  @Override
  public boolean test(Object receiver, String property, Object[] arguments, Object expected) {
    return receiver instanceof IEditorInput input && isWary(input.getName());
  }

  public static boolean isWary(String fileName) {
    return Platform.getContentTypeManager()
        .getContentType("wary.ui.source")
        .isAssociatedWith(fileName);
  }
}
