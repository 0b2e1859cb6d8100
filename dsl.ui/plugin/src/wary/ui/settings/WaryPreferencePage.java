package wary.ui.settings;

import java.io.File;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.equinox.security.storage.StorageException;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.jspecify.annotations.Nullable;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ui;

/** The page Preferences > Wary. */
public final class WaryPreferencePage extends PreferencePage implements IWorkbenchPreferencePage {
  private final Map<WaryPreference, Text> fields = new EnumMap<>(WaryPreference.class);
  private @Nullable Text key;
  private @Nullable Button effects;

  public static void open() {
    PreferencesUtil.createPreferenceDialogOn(Ui.shell(), "wary.ui.settings", null, null).open();
  }

  @Override
  public void init(IWorkbench workbench) {}

  @Override
  protected Control createContents(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(page);

    Group model = group(page, "Model, for Generate, Fix, Judge and Draft");
    field(model, WaryPreference.MODEL, "&Model:", "None: WARY_MODEL, or else offline");
    field(model, WaryPreference.BASE_URL, "&Server:", "The provider's own");
    key = row(model, "&Key:", "Leave empty to keep the stored one", SWT.PASSWORD);
    key.addModifyListener(event -> validate());
    note(
        model,
        "Write the model as ollama:NAME, openai:NAME, anthropic:NAME or offline. A key goes into"
            + " Eclipse's secure storage, for this provider and server alone.");
    Button forget = new Button(model, SWT.PUSH);
    forget.setText("&Forget the Stored Key");
    GridDataFactory.swtDefaults().span(2, 1).applyTo(forget);
    forget.addListener(SWT.Selection, event -> forgetKey());
    field(model, WaryPreference.MAX_TOKENS, "&Token limit:", "Raised after a cut-off");
    field(model, WaryPreference.TIMEOUT, "Timeout in seconds:", "180");

    Group simulator = group(page, "Simulator, for Run, Fix and Generate");
    field(simulator, WaryPreference.SIMULATOR, "&Unity's address:", "None: Wary's own simulator");

    Group examples = group(page, "Worked scripts, for Generate");
    field(examples, WaryPreference.EXAMPLES, "&Examples:", "None");
    note(
        examples,
        "Separate files or folders with '"
            + File.pathSeparator
            + "'. A relative path starts at the workspace, as in my-project/examples.");

    effects = new Button(group(page, "Editor"), SWT.CHECK);
    effects.setText("Show each step's effect &beside it");
    effects.setSelection(WaryPreference.EFFECTS.isOn());

    Group server = group(page, "Language server");
    field(server, WaryPreference.JAVA, "&Java program:", "The one that Eclipse runs on");

    Dialog.applyDialogFont(page);
    return page;
  }

  private static Group group(Composite page, String title) {
    Group group = new Group(page, SWT.NONE);
    group.setText(title);
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(group);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
    return group;
  }

  private void field(Group group, WaryPreference setting, String label, String hint) {
    Text field = row(group, label, hint, SWT.NONE);
    field.setText(setting.get());
    field.addModifyListener(event -> validate());
    fields.put(setting, field);
  }

  private static Text row(Group group, String label, String hint, int style) {
    new Label(group, SWT.NONE).setText(label);
    Text field = new Text(group, SWT.BORDER | style);
    field.setMessage(hint);
    GridDataFactory.fillDefaults().grab(true, false).hint(380, SWT.DEFAULT).applyTo(field);
    return field;
  }

  private static void note(Group group, String text) {
    Label note = new Label(group, SWT.WRAP);
    note.setText(text);
    GridDataFactory.fillDefaults().span(2, 1).hint(380, SWT.DEFAULT).applyTo(note);
  }

  private String typed(WaryPreference setting) {
    return Objects.requireNonNull(fields.get(setting)).getText().strip();
  }

  private String typedKey() {
    return key == null ? "" : key.getText().strip();
  }

  private void validate() {
    String validationError = validationError();
    setErrorMessage(validationError);
    setValid(validationError == null);
  }

  private @Nullable String validationError() {
    if (!typed(WaryPreference.MODEL).matches("|" + WaryPreference.OFFLINE + "|\\w+:\\S+")) {
      return "Write the model as PROVIDER:NAME, or offline";
    } else if (!isAddress(typed(WaryPreference.BASE_URL))) {
      return "The server must start with http:// or https://";
    } else if (!isAddress(typed(WaryPreference.SIMULATOR))) {
      return "Unity's address must start with http:// or https://";
    } else if (!isLimit(typed(WaryPreference.MAX_TOKENS))
        || !isLimit(typed(WaryPreference.TIMEOUT))) {
      return "The token limit and the timeout must be whole numbers from 1 to 9999999";
    } else if (!typed(WaryPreference.MODEL).contains(":")
        && !(typedKey() + typed(WaryPreference.BASE_URL)).isEmpty()) {
      return "Name the model that this server or key is for";
    }
    return null;
  }

  private static boolean isAddress(String text) {
    return text.matches("|https?://\\S+");
  }

  private static boolean isLimit(String text) {
    return text.matches("|[1-9]\\d{0,6}");
  }

  private void forgetKey() {
    String model = typed(WaryPreference.MODEL);
    String baseUrl = typed(WaryPreference.BASE_URL);
    Objects.requireNonNull(key).setText("");
    inStorage(
        "forget the key",
        () -> {
          ApiKeyStore.forget(model, baseUrl);
          Ui.later(
              () -> {
                if (!getControl().isDisposed()) {
                  setMessage("No key is stored for this server now", INFORMATION);
                }
              });
        });
  }

  @Override
  protected void performDefaults() {
    fields.values().forEach(field -> field.setText(""));
    Objects.requireNonNull(key).setText("");
    Objects.requireNonNull(effects).setSelection(true);
    super.performDefaults();
  }

  @Override
  public boolean performOk() {
    fields.keySet().forEach(setting -> setting.set(typed(setting)));
    WaryPreference.EFFECTS.setOn(Objects.requireNonNull(effects).getSelection());
    WaryPreference.save();
    String secret = typedKey();
    if (!secret.isEmpty()) {
      String model = typed(WaryPreference.MODEL);
      String baseUrl = typed(WaryPreference.BASE_URL);
      // The field is cleared, or a second Apply would store the key for a different server.
      Objects.requireNonNull(key).setText("");
      inStorage("store the key", () -> ApiKeyStore.store(model, baseUrl, secret));
    }
    return true;
  }

  private interface StorageWork {
    void run() throws StorageException, IOException;
  }

  private static void inStorage(String what, StorageWork work) {
    Job.create(
            "Wary: " + what,
            monitor -> {
              try {
                work.run();
                return Status.OK_STATUS;
              } catch (StorageException | IOException e) {
                return Status.error("Wary cannot " + what + ": " + ErrorReporter.cause(e));
              }
            })
        .schedule();
  }
}
