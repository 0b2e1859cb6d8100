import * as vscode from "vscode";

/** Never the workspace's value: a project must not choose what runs, or where a key is sent. */
export function userSetting(name: string): string {
  return vscode.workspace.getConfiguration("wary").inspect<string>(name)?.globalValue?.trim() ?? "";
}

export async function setUserSetting(name: string, value: string): Promise<void> {
  const stored = value === "" ? undefined : value;
  await vscode.workspace.getConfiguration("wary").update(name, stored, vscode.ConfigurationTarget.Global);
}
