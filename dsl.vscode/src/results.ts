import * as vscode from "vscode";
import type { CommandResult } from "./protocol";

export const SHOW_ROUNDS = "Show Rounds";
const SHOW_OUTPUT = "Show Output";

/** For each setting that the server can point to, a button and the command that changes it. */
const REMEDIES = {
  model: { title: "Choose Model", command: "wary.chooseModel" },
  key: { title: "Enter Key", command: "wary.enterKey" },
  maxTokens: { title: "Set Token Limit", command: "wary.setTokenLimit" },
  timeout: { title: "Set Time Limit", command: "wary.setTimeLimit" },
};

/** Shows a result that has no change to apply. One that is not ok is always a warning. */
export function showResult(result: CommandResult, output: vscode.OutputChannel): void {
  if (result.ok || result.details.length > 0) {
    output.show(true);
  }
  if (result.ok && result.rounds.length === 0) {
    return;
  }
  const remedy = result.setting && REMEDIES[result.setting];
  // With no button, a notification would be cut to one line.
  const buttons = [...(remedy ? [remedy.title] : []), result.rounds.length > 0 ? SHOW_ROUNDS : SHOW_OUTPUT];
  void notify(result, buttons).then(async (choice): Promise<void> => {
    if (choice === SHOW_ROUNDS) {
      await showRounds(result);
    } else if (choice === SHOW_OUTPUT) {
      output.show(true);
    } else if (choice !== undefined && remedy) {
      await vscode.commands.executeCommand(remedy.command);
    }
  });
}

/** Tells the message, what was left out and what was understood. What was left out is first, since a long text is cut. */
export function notify(result: CommandResult, buttons: string[]): Thenable<string | undefined> {
  const leftOut = result.leftOut.filter((part): boolean => !result.message.includes(part));
  const sentences = [
    result.message,
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join("; ")}`] : []),
    ...(result.understood.length > 0 ? [`Understood: ${result.understood.join("; ")}`] : []),
  ];
  const text = withoutLinks(sentences.map((sentence): string => sentence.replace(/(?<![.?!])$/, ".")).join(" "));
  return result.ok ? vscode.window.showInformationMessage(text, ...buttons) : vscode.window.showWarningMessage(text, ...buttons);
}

export function warn(message: string): void {
  void vscode.window.showWarningMessage(withoutLinks(message), "Close");
}

/** Ticks the walkthrough's step that waits for this command. It cannot see commands that an extension runs itself. */
export function markDone(command: string): void {
  void vscode.commands.executeCommand("setContext", `${command}.done`, true);
}

/** Shows the exchanges with the model as plain text, since a model's words must not be rendered. */
export async function showRounds(result: CommandResult): Promise<void> {
  const rounds = result.rounds.map(
    (round, index): string => `\n=== Round ${String(index + 1)}: Wary\n\n${round.asked}\n\n=== The model\n\n${round.replied}`,
  );
  const content = [result.message, ...result.details, ...(rounds.length > 0 ? rounds : ["\nNo model was asked."])].join("\n");
  const document = await vscode.workspace.openTextDocument({ content, language: "plaintext" });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}

/** A notification turns Markdown's links into buttons, and a message can quote a document or a model. */
function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}
