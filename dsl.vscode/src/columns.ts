import * as vscode from "vscode";

/** Returns the column that has a tab for the document. One that shows it is preferred. */
export function columnOf(uri: vscode.Uri): vscode.ViewColumn | undefined {
  const tabs = vscode.window.tabGroups.all
    .flatMap((group): readonly vscode.Tab[] => group.tabs)
    .filter((tab): boolean => tab.input instanceof vscode.TabInputText && tab.input.uri.toString() === uri.toString());
  return (tabs.find((tab): boolean => tab.isActive) ?? tabs[0])?.group.viewColumn;
}

/** Returns the column to the right of the document. "Beside" would cover it whenever the focus is to its left. */
export function columnBeside(uri: vscode.Uri | undefined): vscode.ViewColumn {
  const { activeTabGroup } = vscode.window.tabGroups;
  const own = (uri && columnOf(uri)) ?? activeTabGroup.viewColumn;
  const { One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Beside } = vscode.ViewColumn;
  return [One, Two, Three, Four, Five, Six, Seven, Eight, Nine].find((column): boolean => column > own) ?? Beside;
}
