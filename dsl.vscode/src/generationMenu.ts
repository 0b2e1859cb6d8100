import * as vscode from "vscode";
import { examplePaths, isLimit, MAX_LIMIT, setUserSetting, userSetting } from "./settings";

interface Action extends vscode.QuickPickItem {
  run(): Thenable<unknown>;
}

/** Shows the model in the status bar, and from there offers everything that Generate depends on. */
export function registerGenerationMenu(): { dispose(): unknown }[] {
  const item = vscode.window.createStatusBarItem("wary.model", vscode.StatusBarAlignment.Right);
  item.name = "Wary's model";
  item.command = "wary.generationSettings";
  item.tooltip = "The model, its limits and the worked examples";
  const update = (): void => {
    const examples = vscode.workspace.getConfiguration("wary").get<unknown[] | null>("examples") ?? [];
    item.text = `Wary: ${modelName()}${examples.length > 0 ? ", with examples" : ""}`;
    if (vscode.window.visibleTextEditors.some((editor): boolean => editor.document.languageId === "wary")) {
      item.show();
    } else {
      item.hide();
    }
  };
  update();
  return [
    item,
    vscode.window.onDidChangeVisibleTextEditors(update),
    vscode.workspace.onDidChangeConfiguration(update),
    vscode.workspace.onDidGrantWorkspaceTrust(update),
    vscode.commands.registerCommand("wary.generationSettings", showMenu),
    vscode.commands.registerCommand("wary.setTimeLimit", (): Promise<void> => askLimit("timeout", "The seconds to wait for one reply")),
    vscode.commands.registerCommand("wary.setTokenLimit", (): Promise<void> => askLimit("maxTokens", "The most tokens for one reply")),
    vscode.commands.registerCommand("wary.chooseExamples", chooseExamples),
  ];
}

function modelName(): string {
  const names = vscode.workspace.isTrusted ? [userSetting("model"), process.env.WARY_MODEL ?? ""] : [];
  return names.find((name): boolean => name !== "") ?? "offline";
}

function limit(name: string): string | undefined {
  return vscode.workspace.getConfiguration("wary").get<number | null>(name)?.toString();
}

async function showMenu(): Promise<void> {
  const entry = (label: string, description: string, command: string): Action => ({ label, description, run: () => vscode.commands.executeCommand(command) });
  await perform("Wary: settings for Generate, Fix, Judge and Draft", [
    entry("Model", modelName(), "wary.chooseModel"),
    entry("Time limit", `${limit("timeout") ?? ""} s for one reply`, "wary.setTimeLimit"),
    entry("Token limit", limit("maxTokens") ?? "raised as needed", "wary.setTokenLimit"),
    entry("Worked examples", examplePaths().join(", ") || "none", "wary.chooseExamples"),
  ]);
}

async function askLimit(name: string, question: string): Promise<void> {
  const validateInput = (text: string): string | undefined =>
    text.trim() === "" || isLimit(Number(text)) ? undefined : `Write a whole number from 1 to ${String(MAX_LIMIT)}`;
  const text = await vscode.window.showInputBox({ prompt: `${question}. Leave it empty for the default.`, value: limit(name), validateInput });
  if (text !== undefined) {
    await setUserSetting(name, text.trim() === "" ? "" : Number(text));
  }
}

/** Files and folders have an entry each, since only macOS has a dialog that picks both. */
async function chooseExamples(): Promise<void> {
  const paths = examplePaths();
  await perform("Wary: worked examples for Generate", [
    { label: "Add a folder", run: (): Promise<void> => addExamples({ canSelectFolders: true, canSelectFiles: false }) },
    { label: "Add a file", description: ".wary, VirtualHome text or JSON Lines", run: (): Promise<void> => addExamples({}) },
    ...paths.map((path): Action => ({ label: `Remove ${path}`, run: () => storeExamples(paths.filter((other): boolean => other !== path)) })),
  ]);
}

async function addExamples(options: vscode.OpenDialogOptions): Promise<void> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const chosen = await vscode.window.showOpenDialog({ ...options, defaultUri: folders[0]?.uri, title: "Add worked examples", openLabel: "Add" });
  if (chosen !== undefined) {
    // With several workspace folders, a relative path would differ from one document to the next.
    const added = chosen.map((uri): string => (folders.length === 1 ? vscode.workspace.asRelativePath(uri, false) : uri.fsPath));
    await storeExamples([...new Set([...examplePaths(), ...added])]);
  }
}

/** They go into the workspace's settings, or the user's if no folder is open. */
function storeExamples(paths: string[]): Thenable<void> {
  return vscode.workspace.getConfiguration("wary").update("examples", paths, vscode.workspace.workspaceFolders === undefined);
}

async function perform(title: string, actions: Action[]): Promise<void> {
  await (await vscode.window.showQuickPick(actions, { title }))?.run();
}
