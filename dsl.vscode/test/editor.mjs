// Installs the built .vsix in code-server and opens it in a browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import process from "node:process";
import { chromium } from "playwright-core";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.tips.enabled": false,
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "breadcrumbs.enabled": false,
  "workbench.reduceMotion": "on",
  "editor.cursorBlinking": "solid",
  "editor.hover.delay": 50,
  "remote.autoForwardPorts": false,
  "window.restoreWindows": "preserve",
  "git.enabled": false,
  "files.autoSave": "off",
  "debug.saveBeforeStart": "none",
  "telemetry.telemetryLevel": "off",
};

const find = (name, ...first) =>
  [...first, ...process.env.PATH.split(delimiter)].map((folder) => join(folder, name)).find(existsSync);
const codeServer = find("code-server", "../target/editors/bin");
const browserProgram = find("chromium");
const missing = codeServer && browserProgram ? false : "needs code-server and chromium on the PATH";

/** A missing prerequisite skips the tests, or fails them if CI says that it is installed. */
export const skip = process.env.WARY_NO_SKIPS ? false : missing;

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

async function startServer(scratch, trusted, cleanUp) {
  // code-server needs the Node.js that came with it.
  const PATH = join(process.cwd(), dirname(codeServer)) + delimiter + dirname(codeServer) + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch, EXTENSIONS_GALLERY: "{}", WARY_MODEL: "" };
  const always = [`--extensions-dir=${join(scratch, "extensions")}`, "--disable-telemetry", "--disable-update-check"];
  execFileSync(codeServer, [...always, "--install-extension", "target/wary.vsix"], { env });
  const flags = [...always, "--auth=none", "--bind-addr=127.0.0.1:0", ...(trusted ? ["--disable-workspace-trust"] : [])];
  const server = spawn(codeServer, flags, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  cleanUp.push(async () => {
    process.kill(-server.pid);
    await once(server, "exit");
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  });
  return new Promise((resolve) => {
    server.stdout.on("data", (text) => {
      const found = /http:\/\/127\.0\.0\.1:\d+/.exec(text);
      if (found) resolve(found[0]);
    });
  });
}

/** Opens a folder with these files, and the first of them. */
export async function openEditor(files, { settings = {}, trusted = true } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "wary-editor-"));
  const folder = join(scratch, "home");
  write(folder, files);
  write(scratch, { "code-server/User/settings.json": JSON.stringify({ ...SETTINGS, ...settings }) });
  const cleanUp = [];
  const address = await startServer(scratch, trusted, cleanUp);
  const browser = await chromium.launch({ executablePath: browserProgram, args: ["--disable-quic"] });
  cleanUp.unshift(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(Number(process.env.WARY_PATIENCE_MS ?? 60_000));
  await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  const first = `vscode-remote://${address.replace("http://", "")}${join(folder, Object.keys(files)[0])}`;
  await page.goto(`${address}/?folder=${folder}&payload=${encodeURIComponent(JSON.stringify([["openFile", first]]))}`);
  // The first file takes the focus as it opens, which would close the palette.
  await page.locator(".view-line").first().waitFor();

  const pick = async (text) => {
    await page.locator(".quick-input-list .label-name", { hasText: text }).first().click();
  };
  const palette = async (text) => {
    await page.locator(".statusbar").click({ position: { x: 500, y: 10 } });
    await page.keyboard.press("F1");
    await page.locator(".quick-input-box input").fill(text);
    await pick(text.replace(">", ""));
  };
  return {
    page,
    scratch,
    pick,
    /** Answers the question or dialog that has these words, or takes its default. */
    async answer(question, text) {
      await page.locator(".quick-input-widget", { hasText: question }).waitFor();
      if (text !== undefined) await page.locator(".quick-input-box input").fill(text);
      await page.keyboard.press("Enter");
    },
    command: (name) => palette(`>${name}`),
    async open(name) {
      await palette(name);
      await page.locator(".tab.active", { hasText: name }).waitFor();
    },
    line: (text) => page.locator(".view-line", { hasText: text }).first(),
    lens: (title) => page.locator(".codelens-decoration a", { hasText: title }),
    button: (title) => page.locator(".notification-list-item").getByRole("button", { name: title, exact: true }),
    warning: (text) => page.locator(".notification-list-item", { hasText: text, has: page.locator(".codicon-warning") }),
    squiggle: page.locator(".squiggly-error"),
    preview: page.frameLocator('iframe.webview[src*="extensionId=wary.wary"]').frameLocator("#active-frame"),
    async shoot(name) {
      if (process.env.WARY_SCREENSHOTS) await page.screenshot({ path: `target/${name}.png`, animations: "disabled" });
    },
    async close() {
      for (const step of cleanUp) await step();
    },
  };
}
