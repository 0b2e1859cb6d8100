import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { CommandResult, ExportedFile, ExportFormat, Target } from "./protocol";
import { notify } from "./results";

export async function chooseFormat(client: LanguageClient, target: Target): Promise<string | undefined> {
  const formats = await client.sendRequest<ExportFormat[]>("wary/exportFormats", { kind: target.kind });
  const items = formats.map((format): vscode.QuickPickItem => ({ label: format.name, description: `.${format.extension}` }));
  return (await vscode.window.showQuickPick(items, { title: `Wary: export ${target.name} as` }))?.label;
}

/** Asks where each file goes, starting beside its source. The dialog asks before it replaces a file. */
export async function saveExport(result: CommandResult, files: ExportedFile[], source: vscode.Uri): Promise<void> {
  const folder = source.scheme === "untitled" ? vscode.workspace.workspaceFolders?.[0]?.uri : vscode.Uri.joinPath(source, "..");
  for (const file of files) {
    const uri = await vscode.window.showSaveDialog({ defaultUri: folder && vscode.Uri.joinPath(folder, file.name), title: `Export ${file.name}` });
    if (uri === undefined) {
      return;
    }
    await vscode.workspace.fs.writeFile(uri, Buffer.from(file.text));
    await vscode.commands.executeCommand("vscode.open", uri, vscode.ViewColumn.Beside);
  }
  // The details are what the user of an exported program has to know.
  if (!result.ok || result.details.length > 0) {
    void notify({ ...result, message: [result.message, ...result.details].join("; ") }, ["Close"]);
  }
}
