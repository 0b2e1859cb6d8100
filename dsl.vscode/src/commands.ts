import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { WorkDoneProgress, type LanguageClient } from "vscode-languageclient/node";
import type { ProposalViewer } from "./proposals";
import type { CommandResult } from "./protocol";
import type { ServerSupervisor } from "./server";

const PALETTE_COMMANDS = {
  "wary.runScript": "wary.run",
  "wary.verifyPlan": "wary.verify",
  "wary.fixScript": "wary.fix",
  "wary.generateScript": "wary.generate",
  "wary.judgePlan": "wary.judge",
  "wary.draftScenario": "wary.draft",
};

/** Registers the palette's commands. Each runs one of the server's code lenses, so they hold no language logic. */
export function registerCommands(server: ServerSupervisor, proposals: ProposalViewer): vscode.Disposable[] {
  server.onCommand = (command, args): Promise<unknown> => executeCommand(server, proposals, command, args);
  return Object.entries(PALETTE_COMMANDS).map(
    ([name, command]): vscode.Disposable => vscode.commands.registerCommand(name, (): Promise<void> => runCodeLens(server, command)),
  );
}

async function runCodeLens(server: ServerSupervisor, command: string): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if ((await server.ensureRunning()) === undefined || editor === undefined) {
    return;
  }
  const all = await vscode.commands.executeCommand<vscode.CodeLens[]>("vscode.executeCodeLensProvider", editor.document.uri);
  const lenses = all.filter((lens): boolean => lens.command?.command === command);
  const chosen = lenses.filter((lens): boolean => lens.range.start.line <= editor.selection.active.line).at(-1) ?? lenses[0];
  if (chosen === undefined) {
    void vscode.window.showInformationMessage("This file has nothing for that command, or it does not parse.");
    return;
  }
  const args: unknown[] = chosen.command?.arguments ?? [];
  await vscode.commands.executeCommand(command, ...args);
}

async function executeCommand(server: ServerSupervisor, proposals: ProposalViewer, command: string, args: unknown[]): Promise<CommandResult | undefined> {
  const client = await server.ensureRunning();
  if (client === undefined || command === "wary.apply") {
    return client?.sendRequest<CommandResult>("workspace/executeCommand", { command, arguments: args });
  }
  const result = await withProgress(client, command, args);
  if (result === undefined) {
    return undefined;
  }
  server.output.appendLine([result.message, ...result.details, ""].join("\n"));
  const change = result.change ?? result.bestTry;
  if (change !== undefined) {
    await proposals.offer(result, change);
  } else if (result.rounds.length > 0) {
    proposals.showMessage(result);
  }
  if (change === undefined) {
    server.output.show(true);
  }
  return result;
}

/** Runs a command with a progress notification. Resolves to undefined if the user cancels. */
function withProgress(client: LanguageClient, command: string, args: unknown[]): Thenable<CommandResult | undefined> {
  const title = `Wary: ${command.replace("wary.", "")} ${String(args[1])}`;
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, async (progress, token): Promise<CommandResult | undefined> => {
    const workDoneToken = randomUUID();
    const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (report): void => {
      progress.report({ message: report.message });
    });
    const params = { command, arguments: [args[0], args[1], { preview: true, quiet: true }], workDoneToken };
    try {
      return await client.sendRequest<CommandResult>("workspace/executeCommand", params, token);
    } catch (error) {
      if (token.isCancellationRequested) {
        return undefined;
      }
      throw error;
    } finally {
      listener.dispose();
    }
  });
}
