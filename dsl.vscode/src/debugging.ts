import * as vscode from "vscode";
import type { Preview } from "./preview";
import type { ServerSupervisor } from "./server";

interface LaunchArguments {
  program?: unknown;
  texts?: Record<string, string>;
}

interface Request {
  command?: string;
  arguments?: LaunchArguments & { arguments?: LaunchArguments };
}

interface Response {
  command?: string;
  body?: { stackFrames?: { line: number; column: number; source: { path: string } }[] };
}

/** Makes F5 debug what is at the cursor without a launch file, and makes the preview follow the debugger. */
export function registerDebugging(server: ServerSupervisor, preview: Preview): vscode.Disposable[] {
  return [
    vscode.debug.registerDebugConfigurationProvider("wary", {
      resolveDebugConfiguration: (_, given): vscode.DebugConfiguration => ({ ...launchAtCursor(given), ...given }),
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory("wary", {
      async createDebugAdapterDescriptor(): Promise<vscode.DebugAdapterDescriptor> {
        const { command, args } = await server.launcher("dap");
        return new vscode.DebugAdapterExecutable(command, args);
      },
    }),
    vscode.debug.registerDebugAdapterTrackerFactory("wary", {
      createDebugAdapterTracker: (session): vscode.DebugAdapterTracker => new SessionTracker(preview, session),
    }),
    vscode.commands.registerCommand("wary.debugCounterexample", async (uri: string, answer: string, counterexample: number): Promise<void> => {
      await vscode.debug.startDebugging(undefined, { ...launchOf(vscode.Uri.parse(uri)), answer, counterexample, stopOnEntry: true });
    }),
  ];
}

/** VS Code replaces ${...} in a configuration, and a URI has those characters escaped. */
function launchOf(uri: vscode.Uri): vscode.DebugConfiguration {
  return { type: "wary", request: "launch", name: "Wary", program: uri.toString() };
}

function launchAtCursor(given: vscode.DebugConfiguration): Partial<vscode.DebugConfiguration> {
  const editor = vscode.window.activeTextEditor;
  return given.program !== undefined || editor?.document.languageId !== "wary"
    ? {}
    : { ...launchOf(editor.document.uri), line: editor.selection.active.line + 1 };
}

/** Gives the debugger the editor's texts, and shows its position in the preview for as long as they are unchanged. */
class SessionTracker implements vscode.DebugAdapterTracker {
  private isOutdated = false;
  private readonly watching = vscode.workspace.onDidChangeTextDocument((event): void => {
    if (event.document.languageId === "wary" && event.contentChanges.length > 0 && !this.isOutdated) {
      this.isOutdated = true;
      this.preview.pin(undefined);
      vscode.debug.activeDebugConsole.appendLine("The debugger still runs the text as it was. Restart to run your changes.");
    }
  });

  constructor(
    private readonly preview: Preview,
    private readonly session: vscode.DebugSession,
  ) {}

  /** The texts stay out of the configuration, which VS Code would search for variables and use again on a restart. */
  onWillReceiveMessage({ command, arguments: given }: Request): void {
    const launch = command === "restart" ? given?.arguments : command === "launch" ? given : undefined;
    if (launch !== undefined) {
      const unsaved = vscode.workspace.textDocuments.filter((document): boolean => document.isDirty || document.isUntitled);
      const wanted = unsaved.filter((document): boolean => document.languageId === "wary" || document.uri.fsPath === launch.program);
      launch.texts = Object.fromEntries(wanted.map((document): [string, string] => [document.uri.toString(), document.getText()]));
      this.isOutdated = false;
    }
  }

  onDidSendMessage(message: Response): void {
    void this.pinPreview(message);
  }

  onWillStopSession(): void {
    this.watching.dispose();
    this.preview.pin(undefined);
  }

  /** Pins the preview to the outermost stack frame, which is in the launched document. */
  private async pinPreview(message: Response): Promise<void> {
    const frame = message.command === "stackTrace" ? message.body?.stackFrames?.at(-1) : undefined;
    if (frame !== undefined && !this.isOutdated) {
      const { path } = frame.source;
      const document = await vscode.workspace.openTextDocument(path.startsWith("untitled:") ? vscode.Uri.parse(path) : vscode.Uri.file(path));
      const position = new vscode.Position(frame.line - 1, frame.column - 1);
      const replayed: unknown = this.session.configuration.counterexample;
      this.preview.pin({ document, position, counterexample: typeof replayed === "number" ? replayed : undefined });
    }
  }
}
