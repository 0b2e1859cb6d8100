import * as vscode from "vscode";

/** Returns the column that has a tab for the document. One that shows it is preferred. */
export function columnOf(uri: vscode.Uri): vscode.ViewColumn | undefined {
  const tabs = vscode.window.tabGroups.all
    .flatMap((group): readonly vscode.Tab[] => group.tabs)
    .filter((tab): boolean => tab.input instanceof vscode.TabInputText && tab.input.uri.toString() === uri.toString());
  return (tabs.find((tab): boolean => tab.isActive) ?? tabs[0])?.group.viewColumn;
}

/** Returns the column to the right of the document. "Beside" would cover it whenever the focus is to its left. */
export function columnBeside(uri: vscode.Uri | undefined): number {
  return ((uri && columnOf(uri)) ?? vscode.window.tabGroups.activeTabGroup.viewColumn) + 1;
}
