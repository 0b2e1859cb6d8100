import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { CommandResult } from "./protocol";
import type { ServerSupervisor } from "./server";
import { TestTree, toArray } from "./testTree";

/** Runs the Test Explorer's tests. A plan passes if it is verified safe, any other answer if it runs, and an empty one is skipped. */
export class TestExplorer {
  private readonly controller = vscode.tests.createTestController("wary", "Wary");
  private readonly tree: TestTree;

  constructor(private readonly server: ServerSupervisor) {
    this.tree = new TestTree(server, this.controller);
  }

  register(): { dispose(): unknown }[] {
    this.controller.createRunProfile("Run", vscode.TestRunProfileKind.Run, (request, token): Promise<void> => this.run(request, token));
    return [this.controller, ...this.tree.register()];
  }

  private async run(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    const client = await this.server.ensureRunning();
    if (client === undefined) {
      return;
    }
    if (request.include === undefined) {
      await this.tree.discover();
    }
    const asked = request.include ?? toArray(this.controller.items);
    const isAmong = (item: vscode.TestItem, items: readonly vscode.TestItem[] = []): boolean =>
      items.includes(item) || (item.parent !== undefined && items.includes(item.parent));
    const run = this.controller.createTestRun(request);
    for (const file of new Set(asked.map((item): vscode.TestItem => item.parent ?? item))) {
      if (token.isCancellationRequested || isAmong(file, request.exclude)) {
        continue;
      }
      try {
        // The file is listed again, so that an answer typed a moment ago is not passed over.
        await this.tree.list(vscode.Uri.parse(file.id));
        const answers = toArray(file.children).filter((item): boolean => isAmong(item, asked) && !isAmong(item, request.exclude));
        await new FileRun(client, run, token).test(file, answers);
      } catch (error) {
        reportError(file, error, run, token);
      }
    }
    run.end();
  }
}

/** Tests one file and some of its answers. */
class FileRun {
  constructor(
    private readonly client: LanguageClient,
    private readonly run: vscode.TestRun,
    private readonly token: vscode.CancellationToken,
  ) {}

  /** An error outside the answers, such as a missing import, fails the file whatever they do. */
  async test(file: vscode.TestItem, answers: vscode.TestItem[]): Promise<void> {
    answers.forEach((item): void => {
      this.run.enqueued(item);
    });
    const checked = await this.execute("wary.check", file.id);
    if (!checked.ok || file.children.size === 0) {
      this.report(file, checked);
    }
    for (const item of answers) {
      try {
        this.run.started(item);
        const { label: name, description: kind } = item;
        this.report(item, await this.execute(kind === "plan" ? "wary.verify" : "wary.run", file.id, name, { kind, quiet: true }));
      } catch (error) {
        reportError(item, error, this.run, this.token);
      }
    }
  }

  private execute(command: string, ...args: unknown[]): Promise<CommandResult> {
    return this.client.sendRequest<CommandResult>("workspace/executeCommand", { command, arguments: args }, this.token);
  }

  private report(item: vscode.TestItem, result: CommandResult): void {
    const lines = [result.message, ...result.details];
    this.run.appendOutput(`${lines.join("\r\n")}\r\n`, undefined, item);
    if (result.ok) {
      this.run.passed(item);
    } else if (result.empty === true) {
      this.run.skipped(item);
    } else {
      const problems = result.problems ?? [{ message: lines.join("\n"), range: result.range }];
      const messages = problems.map((problem): vscode.TestMessage => {
        const message = new vscode.TestMessage(problem.message);
        const range = this.client.protocol2CodeConverter.asRange(problem.range) ?? item.range;
        message.location = range && item.uri && new vscode.Location(item.uri, range);
        return message;
      });
      this.run.failed(item, messages);
    }
  }
}

function reportError(item: vscode.TestItem, error: unknown, run: vscode.TestRun, token: vscode.CancellationToken): void {
  if (token.isCancellationRequested) {
    run.skipped(item);
  } else {
    run.errored(item, new vscode.TestMessage(String(error)));
  }
}
