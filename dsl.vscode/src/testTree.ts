import * as vscode from "vscode";
import type { Target } from "./protocol";
import { isWithin } from "./renames";
import type { ServerSupervisor } from "./server";

const DEBOUNCE_MS = 300;
const FILES = "**/*.{wary,txt}";
const IS_FILE = /\.(wary|txt)$/;
const IGNORED = "**/{node_modules,.*}/**";
const IS_IGNORED = /(^|\/)(node_modules|\.[^/]*)\//;

/** Keeps the Test Explorer's files and answers in step with the workspace. */
export class TestTree {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly server: ServerSupervisor,
    private readonly controller: vscode.TestController,
  ) {}

  register(): vscode.Disposable[] {
    // A folder that is moved is reported alone, without its files, so every name is watched.
    const watcher = vscode.workspace.createFileSystemWatcher("**/*");
    const onDisk = (act: (uri: vscode.Uri) => unknown) => (uri: vscode.Uri): void => {
      if (!IS_IGNORED.test(vscode.workspace.asRelativePath(uri, false))) {
        act(uri);
      }
    };
    const edited = (document: vscode.TextDocument): void => {
      if (document.languageId === "wary" && document.uri.scheme === "file") {
        this.listSoon(document.uri);
      }
    };
    this.controller.resolveHandler = this.controller.refreshHandler = (): Promise<void> => this.discover();
    vscode.workspace.textDocuments.forEach(edited);
    return [
      watcher,
      watcher.onDidCreate(onDisk((uri) => this.created(uri))),
      watcher.onDidChange(onDisk((uri) => IS_FILE.test(uri.path) && this.created(uri))),
      watcher.onDidDelete((uri): void => {
        this.remove((file): boolean => isWithin(file, uri));
      }),
      vscode.workspace.onDidOpenTextDocument(edited),
      vscode.workspace.onDidCloseTextDocument(edited),
      vscode.workspace.onDidChangeTextDocument((event): void => {
        edited(event.document);
      }),
    ];
  }

  /** Lists the workspace afresh. The files that were known are looked at too, since they may be gone. */
  async discover(): Promise<void> {
    const found = (await vscode.workspace.findFiles(FILES, IGNORED)).map(String);
    for (const id of new Set([...found, ...toArray(this.controller.items).map((file): string => file.id)])) {
      await this.list(vscode.Uri.parse(id));
    }
  }

  /** A .wary file is a test even with no answer, since it can have errors. A text file is one only if it has steps. */
  async list(uri: vscode.Uri): Promise<void> {
    const client = await this.server.running();
    if (client === undefined) {
      return;
    }
    const id = uri.toString();
    // A file that cannot be read gives null. It stays, and fails.
    const answers = await client.sendRequest<Target[] | null>("wary/answers", { uri: id });
    if ((await typeOf(uri)) === undefined || (answers?.length === 0 && !uri.path.endsWith(".wary"))) {
      this.controller.items.delete(id);
      return;
    }
    const file = this.controller.items.get(id) ?? this.controller.createTestItem(id, vscode.workspace.asRelativePath(uri), uri);
    const items = (answers ?? []).map(({ name, kind, range }): [string, vscode.TestItem] => {
      const key = `${kind} ${name}`;
      const item = file.children.get(key) ?? this.controller.createTestItem(key, name === "" ? `(${kind} with no name)` : name, uri);
      item.description = kind;
      item.range = client.protocol2CodeConverter.asRange(range);
      return [key, item];
    });
    file.children.replace([...new Map(items).values()]);
    this.controller.items.add(file);
  }

  private async created(uri: vscode.Uri): Promise<void> {
    if (((await typeOf(uri)) ?? 0) & vscode.FileType.Directory) {
      for (const file of await vscode.workspace.findFiles(new vscode.RelativePattern(uri, FILES), IGNORED)) {
        this.listSoon(file);
      }
    } else if (IS_FILE.test(uri.path)) {
      this.listSoon(uri);
    }
  }

  private listSoon(uri: vscode.Uri): void {
    clearTimeout(this.timers.get(uri.toString()));
    this.timers.set(uri.toString(), setTimeout((): void => void this.list(uri), DEBOUNCE_MS));
  }

  private remove(isGone: (file: vscode.Uri) => boolean): void {
    for (const file of toArray(this.controller.items)) {
      if (file.uri !== undefined && isGone(file.uri)) {
        this.controller.items.delete(file.id);
      }
    }
  }
}

export function toArray(items: vscode.TestItemCollection): vscode.TestItem[] {
  return [...items].map(([, item]): vscode.TestItem => item);
}

function typeOf(uri: vscode.Uri): Thenable<vscode.FileType | undefined> {
  return vscode.workspace.fs.stat(uri).then(
    (found): vscode.FileType => found.type,
    (): undefined => undefined,
  );
}
