package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.Workbench.eventually;
import static wary.ui.Workbench.fromUi;
import static wary.ui.Workbench.onUi;

import java.nio.file.Path;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.Test;
import wary.ui.commands.AnswerJob;
import wary.ui.settings.Keys;
import wary.ui.settings.Setting;

class ModelTest extends InProject {
  private static final String MODEL = "openai:double";

  @Test
  void aKeyIsKeptSecurelyAndGoesOnlyToItsOwnServer() throws Exception {
    try (ScriptedServer own = new ScriptedServer(true);
        ScriptedServer other = new ScriptedServer(true)) {
      open(Source.HOLE);
      openSettings();
      Workbench.fill("Model:", MODEL);
      Workbench.fill("Server:", own.address());
      Workbench.fill("Key:", "sk-test");
      Workbench.press("Apply and Close");
      eventually(() -> assertThat(Keys.get(MODEL, own.address())).isEqualTo("sk-test"));

      Workbench.command("wary.ui.generate");
      eventually(() -> assertThat(own.authorizations).containsExactly("Bearer sk-test"));
      Setting.BASE_URL.set(other.address());
      Workbench.command("wary.ui.generate");
      eventually(() -> assertThat(other.authorizations).hasSize(1));
      Job.getJobManager().join(AnswerJob.class, null);

      assertThat(other.authorizations).doesNotContain("Bearer sk-test");
      assertThat(
              Path.of(
                  Platform.getLocation().toOSString(),
                  ".metadata/.plugins/org.eclipse.core.runtime/.settings/wary.ui.prefs"))
          .content()
          .contains("double")
          .doesNotContain("sk-test");

      Setting.BASE_URL.set(own.address());
      openSettings();
      Workbench.press("Forget the Stored Key");
      eventually(() -> assertThat(Keys.get(MODEL, own.address())).isNull());
    }
  }

  @Test
  void aBadAddressCannotBeSaved() throws Exception {
    PreferenceDialog dialog = openSettings();

    Workbench.fill("Unity's address:", "localhost:8080");

    onUi(
        () -> {
          assertThat(((PreferencePage) dialog.getSelectedPage()).getErrorMessage())
              .contains("must start with http://");
          assertThat(Workbench.buttons("Apply and Close")).isEmpty();
        });
  }

  @Test
  void aJobThatWaitsForAModelCanBeCancelled() throws Exception {
    try (ScriptedServer silent = new ScriptedServer(false)) {
      Setting.MODEL.set(MODEL);
      Setting.BASE_URL.set(silent.address());
      Source source = open(Source.HOLE);
      Workbench.command("wary.ui.generate");
      eventually(() -> assertThat(silent.authorizations).hasSize(1));
      source.replace("script", "// typed meanwhile\nscript");
      source.awaitCheck();

      Job.getJobManager().cancel(AnswerJob.class);

      Workbench.awaitConsole("generate in source.wary was cancelled");
      assertThat(source.text()).endsWith(Source.HOLE);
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
