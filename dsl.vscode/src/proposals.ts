import * as vscode from "vscode";
import { columnOf } from "./columns";
import type { Change, CommandResult } from "./protocol";
import { RenameLog } from "./renames";
import { markDone, notify, SHOW_ROUNDS, showRounds, warn } from "./results";

const SCHEME = "wary-proposal";
const REJECT = "Reject";

interface Offer {
  command: string;
  result: CommandResult;
  change: Change;
  /** Says where the document is, which may have been renamed since the command began. */
  whereNow: () => vscode.Uri;
}

/** Shows a generated or repaired answer as a diff, and changes the document only when it is accepted. */
export class ProposalViewer implements vscode.TextDocumentContentProvider {
  readonly renames = new RenameLog();
  private readonly offers = new Map<string, Offer>();
  private readonly acceptButton = vscode.window.createStatusBarItem("wary.accept", vscode.StatusBarAlignment.Left);
  private count = 0;

  register(): { dispose(): unknown }[] {
    this.acceptButton.name = "Wary's proposal";
    const onShown = (name: string, act: (id: string) => Promise<void>): vscode.Disposable =>
      vscode.commands.registerCommand(name, (uri?: vscode.Uri): Promise<void> => act(uri?.scheme === SCHEME ? uri.query : this.shownId()));
    return [
      this.acceptButton,
      this.renames.register(),
      // To close a diff is to reject it. One that moves to another group is closed here and open there.
      vscode.window.tabGroups.onDidChangeTabs(({ closed }): void => {
        for (const id of closed.map(idOf)) {
          if (id !== undefined && tabsOf(id).length === 0) {
            void this.close(id);
          }
        }
      }),
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
      onShown("wary.accept", (id) => this.accept(id)),
      onShown("wary.reject", (id) => this.close(id)),
      onShown("wary.showRounds", (id) => this.showRounds(id)),
    ];
  }

  provideTextDocumentContent(uri: vscode.Uri): string {
    const change = this.offers.get(uri.query)?.change;
    return (uri.fragment === "after" ? change?.after : change?.before) ?? "";
  }

  /** The diff neither takes the focus nor covers the editor that has it, since the user may be typing. */
  async offer(offer: Offer): Promise<void> {
    const { change, result } = offer;
    const earlier = [...this.offers].filter(([, other]): boolean => other.change.uri === change.uri && other.change.name === change.name);
    const id = String(++this.count);
    this.offers.set(id, offer);
    this.showButtons();
    const side = (fragment: string): vscode.Uri => vscode.Uri.from({ scheme: SCHEME, path: `/${change.name}.wary`, query: id, fragment });
    const title = `${change.name} (${result.ok ? "proposed" : "best try, not ok"})`;
    const where = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true, preview: false };
    await vscode.commands.executeCommand("vscode.diff", side("before"), side("after"), title, where);
    for (const [old] of earlier) {
      await this.close(old);
    }
    void this.ask(id, result);
  }

  private async ask(id: string, result: CommandResult): Promise<void> {
    const buttons = [acceptTitle(result), REJECT, ...(result.rounds.length > 0 ? [SHOW_ROUNDS] : [])];
    const choice = await notify(result, buttons);
    if (choice === REJECT) {
      await this.close(id);
    } else if (choice === SHOW_ROUNDS) {
      await showRounds(result);
      await (this.offers.has(id) ? this.ask(id, result) : undefined);
    } else if (choice !== undefined) {
      await this.accept(id);
    }
  }

  /** From the palette, the proposal is the one that has the focus, or else the latest. */
  private shownId(): string {
    return idOf(vscode.window.tabGroups.activeTabGroup.activeTab) ?? [...this.offers.keys()].at(-1) ?? "";
  }

  private async showRounds(id: string): Promise<void> {
    const result = this.offers.get(id)?.result;
    await (result && showRounds(result));
  }

  private async accept(id: string): Promise<void> {
    const offer = this.offers.get(id);
    if (offer === undefined) {
      warn("That proposal is no longer on offer: it was accepted, rejected or replaced.");
      return;
    }
    const uri = offer.whereNow();
    // If the document is gone, the server looks for its text under another name, or says that it is gone.
    const isGone = uri.scheme === "untitled" && columnOf(uri) === undefined;
    const document = isGone ? undefined : await vscode.workspace.openTextDocument(uri).then(undefined, (): undefined => undefined);
    const result = await vscode.commands.executeCommand<CommandResult | undefined>("wary.apply", { ...offer.change, uri: uri.toString() });
    if (result?.ok === true) {
      markDone(offer.command);
      await this.close(id);
      await (document && vscode.window.showTextDocument(document, columnOf(uri)));
    } else if (result !== undefined) {
      // The diff stays open, so that the proposal can still be copied.
      warn(result.message);
    }
  }

  private async close(id: string): Promise<void> {
    await vscode.window.tabGroups.close(tabsOf(id), true);
    this.offers.delete(id);
    this.showButtons();
  }

  /** A notification fades, and a diff shows its own buttons only while it has the focus. */
  private showButtons(): void {
    const [id, latest] = [...this.offers].at(-1) ?? [];
    void vscode.commands.executeCommand("setContext", "wary.hasProposal", latest !== undefined);
    if (latest === undefined) {
      this.acceptButton.hide();
      return;
    }
    this.acceptButton.text = `$(check) ${acceptTitle(latest.result)}: ${latest.change.name}`;
    this.acceptButton.command = { title: "Accept", command: "wary.accept", arguments: [vscode.Uri.from({ scheme: SCHEME, query: id })] };
    this.acceptButton.show();
  }
}

function acceptTitle(result: CommandResult): string {
  return result.ok ? "Accept" : "Apply Best Try";
}

function tabsOf(id: string): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group): vscode.Tab[] => group.tabs.filter((tab): boolean => idOf(tab) === id));
}

function idOf(tab: vscode.Tab | undefined): string | undefined {
  return tab?.input instanceof vscode.TabInputTextDiff && tab.input.modified.scheme === SCHEME ? tab.input.modified.query : undefined;
}
