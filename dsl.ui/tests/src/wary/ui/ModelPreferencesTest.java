package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.fromUi;
import static wary.ui.WorkbenchDriver.onUi;

import java.nio.file.Path;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.Test;
import wary.ui.commands.CommandJob;
import wary.ui.settings.ApiKeyStore;
import wary.ui.settings.WaryPreference;

class ModelPreferencesTest extends ProjectFixture {
  private static final String MODEL = "openai:double";

  @Test
  void aKeyIsKeptSecurelyAndGoesOnlyToItsOwnServer() throws Exception {
    try (ModelServerDouble own = ModelServerDouble.refusing();
        ModelServerDouble other = ModelServerDouble.refusing()) {
      open(EditorFixture.HOLE);
      openSettings();
      WorkbenchDriver.fill("Model:", MODEL);
      WorkbenchDriver.fill("Server:", own.address());
      WorkbenchDriver.fill("Key:", "sk-test");
      WorkbenchDriver.press("Apply and Close");
      eventually(() -> assertThat(ApiKeyStore.get(MODEL, own.address())).isEqualTo("sk-test"));

      WorkbenchDriver.command("wary.ui.generate");
      eventually(() -> assertThat(own.authorizations).containsExactly("Bearer sk-test"));
      WorkbenchDriver.awaitConsole(
          "Not ok: Tidy", "check the API key that you gave Wary", "--> Open Preferences > Wary");
      WaryPreference.BASE_URL.set(other.address());
      WorkbenchDriver.command("wary.ui.generate");
      eventually(() -> assertThat(other.authorizations).hasSize(1));
      Job.getJobManager().join(CommandJob.class, null);

      assertThat(other.authorizations).doesNotContain("Bearer sk-test");
      assertThat(
              Path.of(
                  Platform.getLocation().toOSString(),
                  ".metadata/.plugins/org.eclipse.core.runtime/.settings/wary.ui.prefs"))
          .content()
          .contains("double")
          .doesNotContain("sk-test");

      WaryPreference.BASE_URL.set(own.address());
      openSettings();
      WorkbenchDriver.press("Forget the Stored Key");
      eventually(() -> assertThat(ApiKeyStore.get(MODEL, own.address())).isNull());
    }
  }

  @Test
  void generateLearnsFromTheExamplesThatThePreferenceNames() throws Exception {
    write("worked.txt", "Unwind\nDo my usual thing.\n\n[WALK] <sofa> (1)\n[SIT] <sofa> (1)\n");
    open("script Usual in Apartment {\n  description \"Do my usual thing.\"\n}\n");
    openSettings();
    WorkbenchDriver.fill("Examples:", "a project/worked.txt");
    WorkbenchDriver.press("Apply and Close");
    eventually(() -> assertThat(WaryPreference.EXAMPLES.getPaths()).hasSize(1));

    WorkbenchDriver.command("wary.ui.generate");

    eventually(
        () ->
            assertThat(WorkbenchDriver.controls(StyledText.class))
                .anyMatch(side -> side.getText().contains("[SIT] <sofa> (1)")));
  }

  @Test
  void aBadAddressCannotBeSaved() throws Exception {
    PreferenceDialog dialog = openSettings();

    WorkbenchDriver.fill("Unity's address:", "localhost:8080");

    onUi(
        () -> {
          assertThat(((PreferencePage) dialog.getSelectedPage()).getErrorMessage())
              .contains("must start with http://");
          assertThat(WorkbenchDriver.buttons("Apply and Close")).isEmpty();
        });
  }

  @Test
  void aJobThatWaitsForAModelCanBeCancelled() throws Exception {
    try (ModelServerDouble silent = ModelServerDouble.silent()) {
      silent.choose();
      EditorFixture source = open(EditorFixture.HOLE);
      WorkbenchDriver.command("wary.ui.generate");
      eventually(() -> assertThat(silent.authorizations).hasSize(1));
      source.replace("script", "// typed meanwhile\nscript");
      source.awaitCheck();

      Job.getJobManager().cancel(CommandJob.class);

      WorkbenchDriver.awaitConsole("generate Tidy was cancelled");
      assertThat(source.text()).endsWith(EditorFixture.HOLE);
    }
  }

  private static PreferenceDialog openSettings() throws Exception {
    return fromUi(
        () -> {
          PreferenceDialog dialog =
              PreferencesUtil.createPreferenceDialogOn(null, "wary.ui.settings", null, null);
          dialog.setBlockOnOpen(false);
          dialog.open();
          return dialog;
        });
  }
}
