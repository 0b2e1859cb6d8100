import * as vscode from "vscode";

export const MAX_LIMIT = 10_000_000;

export function isLimit(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= MAX_LIMIT;
}

/** Reads a user setting and never the workspace's, since a project must not choose what runs or where a key is sent. */
export function userSetting(name: string): string {
  return vscode.workspace.getConfiguration("wary").inspect<string>(name)?.globalValue?.trim() ?? "";
}

/** Reads a limit from the user's settings. It throws for a value that is not a whole number in range. */
export function userLimit(name: string): number | undefined {
  const value = vscode.workspace.getConfiguration("wary").inspect<unknown>(name)?.globalValue ?? undefined;
  if (value === undefined || isLimit(value)) {
    return value;
  }
  throw new Error(`the setting wary.${name} must be a whole number from 1 to ${String(MAX_LIMIT)}`);
}

/** Reads the files and folders of worked examples. A project may name its own, which VS Code hides until the workspace is trusted. */
export function examplePaths(): string[] {
  const value = vscode.workspace.getConfiguration("wary").get<unknown>("examples") ?? [];
  if (Array.isArray(value) && value.every((path): path is string => typeof path === "string")) {
    return value;
  }
  throw new Error("the setting wary.examples must be a list of paths");
}

export async function setUserSetting(name: string, value: string | number): Promise<void> {
  const stored = value === "" ? undefined : value;
  await vscode.workspace.getConfiguration("wary").update(name, stored, vscode.ConfigurationTarget.Global);
}
