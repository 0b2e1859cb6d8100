import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as vscode from "vscode";
import { ErrorAction, LanguageClient, State, type ErrorHandler, type ErrorHandlerResult, type LanguageClientOptions } from "vscode-languageclient/node";
import { candidates, findJava } from "./java";
import { chat, type ModelChooser } from "./models";
import type { Choices } from "./protocol";
import { userSetting } from "./settings";

/** Starts and stops the language server that ships in the extension. The client library restarts one that crashes. */
export class ServerSupervisor {
  /** Handles the commands of the server's code lenses. */
  onCommand: (command: string, args: unknown[]) => Promise<unknown> = (): Promise<unknown> => Promise.resolve();

  private readonly started = new vscode.EventEmitter<void>();
  readonly onDidStart = this.started.event;
  private client: LanguageClient | undefined;
  private pending: Promise<void> = Promise.resolve();

  constructor(
    private readonly jar: string,
    readonly output: vscode.OutputChannel,
    private readonly models: ModelChooser,
  ) {}

  /** Returns the client, or undefined if the server is not running. */
  async running(): Promise<LanguageClient | undefined> {
    await this.pending;
    return this.client?.isRunning() === true ? this.client : undefined;
  }

  /** Returns the client for a user's command, first trying to start a server that is not running. */
  async ensureRunning(): Promise<LanguageClient | undefined> {
    if ((await this.running()) === undefined) {
      await this.restart();
    }
    return this.running();
  }

  /** Returns the program and arguments that run one of Wary's commands. */
  async launcher(command: string): Promise<{ command: string; args: string[] }> {
    const java = await findJava(candidates(userSetting("javaPath"), process.env.JAVA_HOME));
    const archived = existsSync(this.archive()) ? [`-XX:SharedArchiveFile=${this.archive()}`] : [];
    return { command: java, args: [`@${join(dirname(this.jar), "jvm.options")}`, ...archived, "-jar", this.jar, command] };
  }

  /** Restarts wait for each other, so there is never a second server. */
  restart(): Promise<void> {
    this.pending = this.pending.then(() => this.stop()).then(() => this.start()).catch(explainFailure);
    return this.pending;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    if (client?.isRunning() === true) {
      await client.dispose();
    }
  }

  private async start(): Promise<void> {
    const errorHandler: ErrorHandler = {
      // Writes to a server that has just died fail. The library would then stop for good, and never restart it.
      error: (): ErrorHandlerResult => ({ action: ErrorAction.Continue, handled: true }),
      closed: (): ReturnType<ErrorHandler["closed"]> => restarter.closed(),
    };
    const client = new LanguageClient("wary", "Wary", await this.launcher("lsp"), { ...this.options(), errorHandler });
    const restarter: ErrorHandler = client.createDefaultErrorHandler();
    client.onRequest("wary/choices", (): Promise<Choices> => this.models.choices());
    client.onRequest("wary/chat", chat);
    client.onDidChangeState((change): void => {
      if (change.newState === State.Running) {
        this.started.fire();
      }
    });
    this.client = client;
    await client.start();
    if (!existsSync(this.archive())) {
      // The class archive speeds up the next start. A failure to write it does no harm.
      const { command, args } = await this.launcher("warm");
      execFile(command, args, (): void => undefined);
    }
  }

  private archive(): string {
    return this.jar.replace(/\.jar$/, ".jsa");
  }

  private options(): LanguageClientOptions {
    return {
      documentSelector: [
        { language: "wary", scheme: "file" },
        { language: "wary", scheme: "untitled" },
      ],
      outputChannel: this.output,
      initializationOptions: { trusted: vscode.workspace.isTrusted, choices: true, debugs: true },
      middleware: { executeCommand: (command, args): Promise<unknown> => this.onCommand(command, args) },
    };
  }
}

function explainFailure(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  const advice = "Install a Java runtime such as Temurin 21, or set wary.javaPath.";
  void vscode.window
    .showErrorMessage(`Wary cannot start: ${cause}. ${advice}`, "Choose Java")
    .then(async (choice): Promise<void> => {
      if (choice !== undefined) {
        await vscode.commands.executeCommand("workbench.action.openSettings", "wary.javaPath");
      }
    });
}
