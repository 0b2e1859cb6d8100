import * as vscode from "vscode";

/** Remembers the files and folders that the user renames, so that a slow result still finds its file. */
export class RenameLog {
  private readonly renames: { oldUri: vscode.Uri; newUri: vscode.Uri }[] = [];

  register(): vscode.Disposable {
    return vscode.workspace.onDidRenameFiles((event): void => {
      this.renames.push(...event.files);
    });
  }

  /** Returns a function that says where the file is by then. */
  follow(uri: vscode.Uri): () => vscode.Uri {
    const since = this.renames.length;
    return (): vscode.Uri =>
      this.renames
        .slice(since)
        .reduce((now, { oldUri, newUri }) => (isWithin(now, oldUri) ? newUri.with({ path: newUri.path + now.path.slice(oldUri.path.length) }) : now), uri);
  }
}

/** Says whether a URI is that file or folder, or is inside that folder. */
export function isWithin(uri: vscode.Uri, other: vscode.Uri): boolean {
  return `${uri.toString()}/`.startsWith(`${other.toString()}/`);
}
