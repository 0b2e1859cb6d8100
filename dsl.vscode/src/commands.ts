import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { WorkDoneProgress, type LanguageClient } from "vscode-languageclient/node";
import { chooseFormat, saveExport } from "./exporting";
import type { ProposalViewer } from "./proposals";
import type { CommandResult, Target, Targets } from "./protocol";
import { markDone, showResult, warn } from "./results";
import type { ServerSupervisor } from "./server";

const PROGRESS_DELAY_MS = 500;
const EXPORT = "wary.export";
const PALETTE_COMMANDS = {
  "wary.runScript": "wary.run",
  "wary.verifyPlan": "wary.verify",
  "wary.fixScript": "wary.fix",
  "wary.generateScript": "wary.generate",
  "wary.judgePlan": "wary.judge",
  "wary.draftScenario": "wary.draft",
  "wary.exportAnswer": EXPORT,
};

/** Registers the palette's commands. The server says what each is meant for, so they hold no language logic. */
export function registerCommands(server: ServerSupervisor, proposals: ProposalViewer): vscode.Disposable[] {
  server.onCommand = (command, args): Promise<unknown> => executeCommand(server, proposals, command, args);
  return Object.entries(PALETTE_COMMANDS).map(
    ([name, command]): vscode.Disposable => vscode.commands.registerCommand(name, (): Promise<void> => runAtCursor(server, command)),
  );
}

async function runAtCursor(server: ServerSupervisor, command: string): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const client = await server.ensureRunning();
  if (client === undefined || editor === undefined) {
    return;
  }
  const cursor = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
  const target = await chooseTarget(await client.sendRequest<Targets | null>("wary/targets", { ...cursor, command }));
  if (target === undefined) {
    return;
  }
  const format = command === EXPORT ? await chooseFormat(client, target) : "";
  if (format !== undefined) {
    await server.onCommand(command, [cursor.textDocument.uri, target.name, { kind: target.kind, format }]);
  }
}

async function chooseTarget(found: Targets | null): Promise<Target | undefined> {
  if (found === null || found.refusal !== undefined) {
    warn(found?.refusal ?? "This command works in a .wary file, and not in a copy of one.");
    return undefined;
  }
  if (found.targets.length === 1) {
    return found.targets[0];
  }
  const items = found.targets.map((target) => ({ label: target.name, description: target.kind, target }));
  return (await vscode.window.showQuickPick(items, { title: "Wary: which one?" }))?.target;
}

async function executeCommand(server: ServerSupervisor, proposals: ProposalViewer, command: string, args: unknown[]): Promise<CommandResult | undefined> {
  const client = await server.ensureRunning();
  if (client === undefined || command === "wary.apply" || command === "wary.check") {
    return client?.sendRequest<CommandResult>("workspace/executeCommand", { command, arguments: args });
  }
  const uri = vscode.Uri.parse(String(args[0]));
  const whereNow = proposals.renames.follow(uri);
  const result = await withProgress(client, command, args);
  if (result === undefined) {
    return undefined;
  }
  if (result.files !== undefined) {
    await saveExport(result, result.files, uri);
    return result;
  }
  server.output.appendLine([result.message, ...result.details, ""].join("\n"));
  const change = result.change ?? result.bestTry;
  if (change !== undefined) {
    await proposals.offer({ command, result, change, whereNow });
  } else {
    showResult(result, server.output);
    if (result.ok) {
      markDone(command);
    }
  }
  return result;
}

/** Runs a command, with a progress notification if it is slow. Resolves to undefined if the user cancels. */
async function withProgress(client: LanguageClient, command: string, args: unknown[]): Promise<CommandResult | undefined> {
  const workDoneToken = randomUUID();
  const cancellation = new vscode.CancellationTokenSource();
  let shown: vscode.Progress<{ message?: string }> | undefined;
  const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, ({ message }): void => shown?.report({ message }));
  const given = typeof args[2] === "object" ? args[2] : {};
  const params = { command, arguments: [args[0], args[1], { ...given, preview: true, quiet: true }], workDoneToken };
  const response = client.sendRequest<CommandResult>("workspace/executeCommand", params, cancellation.token);
  const timer = setTimeout((): void => {
    const title = `Wary: ${command.replace("wary.", "")} ${String(args[1])}`;
    void vscode.window.withProgress({ location: vscode.ProgressLocation.Notification, title, cancellable: true }, (progress, token): Promise<unknown> => {
      shown = progress;
      token.onCancellationRequested(cancellation.cancel.bind(cancellation));
      return Promise.allSettled([response]);
    });
  }, PROGRESS_DELAY_MS);
  try {
    return await response;
  } catch (error) {
    if (cancellation.token.isCancellationRequested) {
      return undefined;
    }
    throw error;
  } finally {
    clearTimeout(timer);
    listener.dispose();
  }
}
