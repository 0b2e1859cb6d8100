import * as vscode from "vscode";
import { askForEndMarker, finishedText } from "./endMarker";
import type { Chat, Choices } from "./protocol";
import { examplePaths, setUserSetting, userLimit, userSetting } from "./settings";

const OFFLINE = "offline";
const NEEDS_KEY = /^(openai|anthropic):/;

interface ModelOption extends vscode.QuickPickItem {
  /** The value is a provider if there is an example of a model's name, and otherwise the whole model setting. */
  value: string;
  example?: string;
  needsAddress?: boolean;
}

const MODEL_OPTIONS: ModelOption[] = [
  { label: "No model", description: "Wary works offline", value: OFFLINE },
  { label: "Ollama", description: "on this machine", value: "ollama", example: "llama3.1" },
  { label: "OpenAI", value: "openai", example: "gpt-4o" },
  { label: "Anthropic", value: "anthropic", example: "claude-sonnet-4-5" },
  { label: "A compatible server", description: "llama.cpp, vLLM, LM Studio", value: "openai", example: "local", needsAddress: true },
];

/** Asks for and stores the user's model. Each key is kept in the editor's secret storage, under its provider and address. */
export class ModelChooser {
  constructor(private readonly secrets: vscode.SecretStorage) {}

  async choices(): Promise<Choices> {
    if (!vscode.workspace.isTrusted) {
      return { model: "" };
    }
    const model = userSetting("model");
    const baseUrl = userSetting("baseUrl");
    const simulator = userSetting("simulator");
    const examples = examplePaths();
    const limits = { maxTokens: userLimit("maxTokens"), timeoutSeconds: userLimit("timeout") };
    if (model === "") {
      return { simulator, examples, ...limits };
    }
    const key = await this.secrets.get(keyName(model, baseUrl));
    return { model: model === OFFLINE ? "" : model, baseUrl: baseUrl === "" ? undefined : baseUrl, key, simulator, examples, ...limits };
  }

  /** Asks the user for a model. Nothing is stored unless every question is answered. */
  async choose(): Promise<void> {
    const own = await vscode.lm.selectChatModels();
    const editors = own.map((model): ModelOption => ({ label: model.name, description: "the editor's own", value: `editor:${model.id}` }));
    const source = await vscode.window.showQuickPick([...MODEL_OPTIONS, ...editors], { title: "Wary: the model for Generate, Fix, Judge and Draft" });
    if (source === undefined) {
      return;
    }
    const baseUrl = source.needsAddress === true ? await ask("The server's address", "http://127.0.0.1:8000/v1", /^https?:\/\/\S+$/) : "";
    const name = baseUrl === undefined || source.example === undefined ? "" : await ask("The model's name", source.example, /^\S+$/);
    if (baseUrl === undefined || name === undefined) {
      return;
    }
    const model = name === "" ? source.value : `${source.value}:${name}`;
    if (NEEDS_KEY.test(model) && !(await this.askForKey(keyName(model, baseUrl)))) {
      return;
    }
    await setUserSetting("baseUrl", baseUrl);
    await setUserSetting("model", model);
  }

  /** A key is stored for a model in the settings, so without one the user first chooses that. */
  async enterKey(): Promise<void> {
    const model = userSetting("model");
    await (NEEDS_KEY.test(model) ? this.askForKey(keyName(model, userSetting("baseUrl"))) : this.choose());
  }

  async forgetKey(): Promise<void> {
    await this.secrets.delete(keyName(userSetting("model"), userSetting("baseUrl")));
    vscode.window.setStatusBarMessage("Wary has forgotten this model's key", 10_000);
  }

  private async askForKey(name: string): Promise<boolean> {
    const stored = (await this.secrets.get(name)) !== undefined;
    const prompt = `The key, kept for this address alone. Leave it empty to use ${stored ? "the stored one" : "none, or the environment's"}.`;
    const key = await vscode.window.showInputBox({ prompt, password: true, ignoreFocusOut: true });
    if (key !== undefined && key.trim() !== "") {
      await this.secrets.store(name, key.trim());
    }
    return key !== undefined;
  }
}

/** Answers the server's chat request with one of the editor's own models. The editor asks for the user's consent. */
export async function chat(request: Chat, token: vscode.CancellationToken): Promise<string> {
  const [model] = await vscode.lm.selectChatModels({ id: request.model });
  if (model === undefined) {
    throw new Error(`the editor offers no model ${request.model}; run "Wary: Choose Model"`);
  }
  const turns = request.turns.map((turn, index) => (index === request.turns.length - 1 ? askForEndMarker(turn) : turn));
  const messages = turns.map((turn, index): vscode.LanguageModelChatMessage =>
    index % 2 === 0 ? vscode.LanguageModelChatMessage.User(turn) : vscode.LanguageModelChatMessage.Assistant(turn),
  );
  const response = await model.sendRequest(messages, { justification: "Wary writes, repairs or judges an answer, or drafts a scenario." }, token);
  let text = "";
  for await (const piece of response.text) {
    text += piece;
  }
  return finishedText(text);
}

function keyName(model: string, baseUrl: string): string {
  return `key ${model.replace(/:.*/, "")} ${baseUrl}`;
}

async function ask(prompt: string, example: string, form: RegExp): Promise<string | undefined> {
  const validateInput = (text: string): string | undefined => (form.test(text.trim()) ? undefined : `Write it like ${example}`);
  return (await vscode.window.showInputBox({ prompt, placeHolder: example, validateInput, ignoreFocusOut: true }))?.trim();
}
