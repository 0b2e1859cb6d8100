import * as vscode from "vscode";
import type { Preview } from "./preview";
import type { Server } from "./server";

interface Trace {
  command?: string;
  body?: { stackFrames?: { line: number; column: number; source: { path: string } }[] };
}

/** Makes F5 debug what is at the cursor, with no launch file, and has the preview follow. */
export function registerDebugging(server: Server, preview: Preview): vscode.Disposable[] {
  return [
    vscode.debug.registerDebugConfigurationProvider("wary", {
      resolveDebugConfiguration: (_, given): vscode.DebugConfiguration => ({ ...atTheCursor(given), ...given }),
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory("wary", {
      async createDebugAdapterDescriptor(): Promise<vscode.DebugAdapterDescriptor> {
        const { command, args } = await server.launcher("dap");
        return new vscode.DebugAdapterExecutable(command, args);
      },
    }),
    vscode.debug.registerDebugAdapterTrackerFactory("wary", {
      createDebugAdapterTracker: (): vscode.DebugAdapterTracker => ({
        onDidSendMessage: (message: Trace): void => void follow(message, preview),
        onWillStopSession(): void {
          preview.pin(undefined);
        },
      }),
    }),
    vscode.commands.registerCommand("wary.debugCounterexample", async (uri: string, answer: string, counterexample: number): Promise<void> => {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
      await vscode.debug.startDebugging(undefined, { ...launchOf(document), answer, counterexample, stopOnEntry: true });
    }),
  ];
}

function launchOf(document: vscode.TextDocument): vscode.DebugConfiguration {
  const program = document.isUntitled ? document.uri.toString() : document.uri.fsPath;
  return { type: "wary", request: "launch", name: "Wary", program, text: document.getText() };
}

function atTheCursor(given: vscode.DebugConfiguration): Partial<vscode.DebugConfiguration> {
  const editor = vscode.window.activeTextEditor;
  return given.program !== undefined || editor?.document.languageId !== "wary"
    ? {}
    : { ...launchOf(editor.document), line: editor.selection.active.line + 1 };
}

/** The outermost frame is in what was launched. */
async function follow(message: Trace, preview: Preview): Promise<void> {
  const frame = message.command === "stackTrace" ? message.body?.stackFrames?.at(-1) : undefined;
  if (frame !== undefined) {
    const { path } = frame.source;
    const document = await vscode.workspace.openTextDocument(path.startsWith("untitled:") ? vscode.Uri.parse(path) : vscode.Uri.file(path));
    preview.pin({ document, position: new vscode.Position(frame.line - 1, frame.column - 1) });
  }
}
