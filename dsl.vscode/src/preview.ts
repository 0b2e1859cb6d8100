import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import type { WorkspaceEdit } from "vscode-languageclient";
import { columnBeside, columnOf } from "./columns";
import type { PictureResponse, PageMessage } from "./protocol";
import type { ServerSupervisor } from "./server";

const VIEW_TYPE = "wary.preview";
const DEBOUNCE_MS = 80;

interface Place {
  document: vscode.TextDocument;
  position: vscode.Position;
  /** This is the counterexample that the debugger replays, if it does. */
  counterexample?: number | undefined;
}

/** Shows the server's picture of what is at the cursor, beside the text. */
export class Preview {
  private panel: vscode.WebviewPanel | undefined;
  private place: Place | undefined;
  private pinned: Place | undefined;
  private shown: (PictureResponse & { document: vscode.TextDocument }) | undefined;
  /** This is the counterexample that the user picked, until the cursor moves. */
  private counterexample: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private latestRequest = 0;

  constructor(
    private readonly server: ServerSupervisor,
    private readonly root: vscode.Uri,
  ) {}

  register(): vscode.Disposable[] {
    const redraw = (): void => {
      this.schedule();
    };
    const follow = (editor: vscode.TextEditor | undefined): void => {
      if (editor !== undefined) {
        this.follow(editor.document, editor.selection.active);
      }
    };
    const followVisible = (): void => {
      follow([vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find((editor): boolean => isDrawable(editor?.document)));
    };
    return [
      vscode.commands.registerCommand("wary.preview", (): void => {
        followVisible();
        this.open();
      }),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel): Promise<void> => {
          followVisible();
          this.adopt(panel);
          return Promise.resolve();
        },
      }),
      vscode.window.onDidChangeVisibleTextEditors((): void => {
        if (this.place === undefined) {
          followVisible();
        }
      }),
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.window.onDidChangeTextEditorSelection((event): void => {
        follow(event.textEditor);
      }),
      vscode.workspace.onDidChangeTextDocument((event): void => {
        if (event.document.languageId === "wary") {
          redraw();
        }
      }),
      vscode.languages.onDidChangeDiagnostics(redraw),
      vscode.window.onDidChangeActiveColorTheme(redraw),
      this.server.onDidStart(redraw),
    ];
  }

  /** Shows the debugger's position in place of the cursor's, until it is called with undefined. */
  pin(place: Place | undefined): void {
    this.pinned = place;
    this.schedule();
  }

  private follow(document: vscode.TextDocument, position: vscode.Position): void {
    if (isDrawable(document)) {
      if (document !== this.place?.document || !position.isEqual(this.place.position)) {
        this.counterexample = undefined;
      }
      this.place = { document, position };
      this.schedule();
    }
  }

  private open(): void {
    const viewColumn = columnBeside(this.place?.document.uri);
    if (this.panel === undefined) {
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Wary", { viewColumn, preserveFocus: true }));
    } else {
      const coversText = this.place !== undefined && this.panel.viewColumn === columnOf(this.place.document.uri);
      this.panel.reveal(coversText ? viewColumn : undefined, true);
    }
  }

  /** Fills a new panel, or one that the editor has brought back after a reload. */
  private adopt(panel: vscode.WebviewPanel): void {
    this.panel?.dispose();
    this.panel = panel;
    const folder = vscode.Uri.joinPath(this.root, "dist");
    const { webview } = panel;
    webview.options = { enableScripts: true, localResourceRoots: [folder] };
    webview.html = page((name): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString());
    webview.onDidReceiveMessage((message: PageMessage): Promise<void> => this.onMessage(message));
    panel.onDidDispose((): void => {
      this.panel = undefined;
    });
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout((): void => void this.draw(), DEBOUNCE_MS);
  }

  private async draw(): Promise<void> {
    const client = await this.server.running();
    const place = this.pinned ?? this.place;
    if (this.panel === undefined || place === undefined || client === undefined) {
      return;
    }
    const { document, position } = place;
    const request = ++this.latestRequest;
    const dark = [vscode.ColorThemeKind.Dark, vscode.ColorThemeKind.HighContrast].includes(vscode.window.activeColorTheme.kind);
    const params = {
      ...client.code2ProtocolConverter.asTextDocumentPositionParams(document, position),
      dark,
      before: place === this.pinned,
      counterexample: place.counterexample ?? this.counterexample,
      captionInNote: true,
    };
    const drawn = await client.sendRequest<PictureResponse | null>("wary/picture", params).catch((): null => null);
    if (drawn !== null && request === this.latestRequest) {
      this.shown = { ...drawn, document };
      await this.display(drawn);
    }
  }

  private async display({ picture }: PictureResponse): Promise<void> {
    if (this.panel !== undefined) {
      this.panel.title = picture.name === "" ? this.panel.title : `Wary: ${picture.name}`;
      await this.panel.webview.postMessage(picture);
    }
  }

  private async onMessage(message: PageMessage): Promise<void> {
    const client = await this.server.running();
    if (message.kind === "counterexample") {
      this.counterexample = message.index;
    }
    if (message.kind === "ready" || message.kind === "counterexample" || this.shown === undefined || client === undefined) {
      this.schedule();
      return;
    }
    const { document, version, picture } = this.shown;
    const viewColumn = columnOf(document.uri) ?? vscode.ViewColumn.One;
    if (message.kind === "click") {
      const imported = picture.importedParts[message.part];
      const uri = imported === undefined ? document.uri : vscode.Uri.parse(imported.uri);
      const selection = client.protocol2CodeConverter.asRange(imported?.range ?? picture.parts[message.part]);
      await vscode.window.showTextDocument(uri, { selection, viewColumn, preview: false });
      return;
    }
    // The text gets the focus, so that Undo reverts a drag.
    await vscode.window.showTextDocument(document, viewColumn);
    const textDocument = { uri: client.code2ProtocolConverter.asUri(document.uri), version };
    const edit = await client.sendRequest<WorkspaceEdit | null>("wary/moveWaypoint", { ...message, textDocument, name: picture.name });
    if (edit !== null && document.version === version) {
      await vscode.workspace.applyEdit(await client.protocol2CodeConverter.asWorkspaceEdit(edit));
    }
    this.schedule();
  }
}

function isDrawable(document: vscode.TextDocument | undefined): boolean {
  return document?.languageId === "wary" && ["file", "untitled"].includes(document.uri.scheme);
}

function page(address: (name: string) => string): string {
  const nonce = randomUUID();
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<link rel="stylesheet" nonce="${nonce}" href="${address("page.css")}">
</head>
<body>
<div id="tools">
<select id="counterexample" aria-label="Counterexample" hidden></select>
<button id="out" aria-label="Zoom out" title="Zoom out (-)">&minus;</button>
<button id="scale" aria-label="Reset the zoom" title="Reset the zoom (0)">100%</button>
<button id="in" aria-label="Zoom in" title="Zoom in (+)">+</button>
<button id="fit" title="Show the whole picture">Fit</button>
</div>
<div id="picture" tabindex="0"></div>
<div id="note" role="status"></div>
<div id="clock" hidden><button id="play">Play</button><input id="time" type="range" min="0" step="0.01" value="0" aria-label="Time"><output id="now"></output></div>
<script nonce="${nonce}" src="${address("page.js")}"></script>
</body>
</html>`;
}
