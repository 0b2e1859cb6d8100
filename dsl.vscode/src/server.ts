import * as vscode from "vscode";
import { LanguageClient, type LanguageClientOptions } from "vscode-languageclient/node";
import { candidates, findJava } from "./java";

// The JVM's warnings would otherwise go to standard output, which carries the protocol.
const JAVA_OPTIONS = ["-Xlog:disable", "-Xlog:all=warning:stderr", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

/** Starts and stops the language server that ships in the extension. */
export class Server {
  private client: LanguageClient | undefined;
  private pending: Promise<void> = Promise.resolve();

  constructor(
    private readonly jar: string,
    private readonly output: vscode.OutputChannel,
    private readonly watcher: vscode.FileSystemWatcher,
  ) {}

  get running(): boolean {
    return this.client?.isRunning() ?? false;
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
    const java = await findJava(candidates(userSetting("javaPath"), process.env.JAVA_HOME));
    const args = [...JAVA_OPTIONS, "-jar", this.jar, "lsp", ...flag("--model", "model"), ...flag("--base-url", "baseUrl")];
    this.client = new LanguageClient("wary", "Wary", { command: java, args }, this.options());
    await this.client.start();
  }

  private options(): LanguageClientOptions {
    return {
      documentSelector: [
        { language: "wary", scheme: "file" },
        { language: "wary", scheme: "untitled" },
      ],
      outputChannel: this.output,
      synchronize: { fileEvents: this.watcher },
      initializationOptions: { trusted: vscode.workspace.isTrusted },
      middleware: {
        executeCommand: async (command, args, next): Promise<unknown> => {
          this.output.show(true);
          const progress = { location: vscode.ProgressLocation.Window, title: `Wary: ${String(args[1])}` };
          return vscode.window.withProgress(progress, async (): Promise<unknown> => await next(command, args));
        },
      },
    };
  }
}

/** Never the workspace's value: a project must not choose what runs, or where a key is sent. */
function userSetting(name: string): string {
  return vscode.workspace.getConfiguration("wary").inspect<string>(name)?.globalValue?.trim() ?? "";
}

function flag(option: string, setting: string): string[] {
  const value = userSetting(setting);
  return value === "" ? [] : [`${option}=${value}`];
}

function explainFailure(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  void vscode.window.showErrorMessage(`Wary cannot start: ${cause}.`, "Choose Java").then(async (choice): Promise<void> => {
    if (choice !== undefined) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "wary.javaPath");
    }
  });
}
