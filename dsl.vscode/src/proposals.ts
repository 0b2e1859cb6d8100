import * as vscode from "vscode";
import type { Change, CommandResult } from "./protocol";

const SCHEME = "wary-proposal";
const ROUNDS = "Show Rounds";
const APPLY_BEST_TRY = "Apply Best Try";

interface Offer {
  result: CommandResult;
  change: Change;
}

/** Shows a generated or repaired answer as a diff, and changes the document only when it is accepted. */
export class ProposalViewer implements vscode.TextDocumentContentProvider {
  private readonly offers = new Map<string, Offer>();
  private count = 0;

  register(): vscode.Disposable[] {
    const onShown = (name: string, act: (id: string) => Promise<void>): vscode.Disposable =>
      vscode.commands.registerCommand(name, (): Promise<void> => act(idOf(vscode.window.tabGroups.activeTabGroup.activeTab) ?? ""));
    return [
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
      onShown("wary.accept", (id) => this.accept(id)),
      onShown("wary.reject", (id) => this.close(id)),
      onShown("wary.showRounds", (id) => showRounds(this.offers.get(id)?.result)),
    ];
  }

  provideTextDocumentContent(uri: vscode.Uri): string {
    const change = this.offers.get(uri.query)?.change;
    return (uri.fragment === "after" ? change?.after : change?.before) ?? "";
  }

  async offer(result: CommandResult, change: Change): Promise<void> {
    const id = String(++this.count);
    this.offers.set(id, { result, change });
    const side = (fragment: string): vscode.Uri => vscode.Uri.from({ scheme: SCHEME, path: `/${change.name}.wary`, query: id, fragment });
    const isBestTry = result.bestTry !== undefined;
    const title = `${change.name} (${isBestTry ? "best try, not ok" : "proposed"})`;
    await vscode.commands.executeCommand("vscode.diff", side("before"), side("after"), title, { preview: false });
    const answer: Thenable<string | undefined> = isBestTry
      ? vscode.window.showWarningMessage(shortfall(result), APPLY_BEST_TRY, "Reject", ROUNDS)
      : vscode.window.showInformationMessage(result.message, "Accept", "Reject", ROUNDS);
    void answer.then(async (choice): Promise<void> => {
      if (choice === "Accept" || choice === APPLY_BEST_TRY) {
        await this.accept(id);
      } else if (choice === "Reject") {
        await this.close(id);
      } else if (choice === ROUNDS) {
        await showRounds(result);
      }
    });
  }

  /** Shows a result that has no change to apply, and offers the model's rounds, which say why. */
  showMessage(result: CommandResult): void {
    void vscode.window.showInformationMessage(result.message, ROUNDS).then((choice): Promise<void> => showRounds(choice && result));
  }

  private async accept(id: string): Promise<void> {
    const change = this.offers.get(id)?.change;
    if (change === undefined) {
      return;
    }
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(change.uri));
    const result = await vscode.commands.executeCommand<CommandResult | undefined>("wary.apply", change);
    if (result?.ok === true) {
      await this.close(id);
      await vscode.window.showTextDocument(document);
    } else if (result !== undefined) {
      // The diff stays open, so that the proposal can still be copied.
      void vscode.window.showWarningMessage(result.message);
    }
  }

  private async close(id: string): Promise<void> {
    const tabs = vscode.window.tabGroups.all.flatMap((group): readonly vscode.Tab[] => group.tabs);
    await vscode.window.tabGroups.close(tabs.filter((tab): boolean => idOf(tab) === id));
    this.offers.delete(id);
  }
}

/** Says why a best try is not ok, and names each part that it left out once. */
function shortfall(result: CommandResult): string {
  const unsaid = result.leftOut.filter((part): boolean => !result.message.includes(part));
  return `${result.message}.${unsaid.length === 0 ? "" : ` Left out: ${unsaid.join("; ")}.`}`;
}

function idOf(tab: vscode.Tab | undefined): string | undefined {
  return tab?.input instanceof vscode.TabInputTextDiff && tab.input.modified.scheme === SCHEME ? tab.input.modified.query : undefined;
}

/** Shows the exchanges with the model as plain text, since a model's words must not be rendered. */
async function showRounds(result: CommandResult | undefined): Promise<void> {
  if (result === undefined) {
    return;
  }
  const rounds = result.rounds.map(
    (round, index): string => `\n=== Round ${String(index + 1)}: Wary\n\n${round.asked}\n\n=== The model\n\n${round.replied}`,
  );
  const content = [result.message, ...result.details, ...(rounds.length > 0 ? rounds : ["\nNo model was asked."])].join("\n");
  const document = await vscode.workspace.openTextDocument({ content, language: "plaintext" });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}
