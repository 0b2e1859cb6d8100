// Installs the built .vsix in code-server and uses it through a browser. Pictures go to target/.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import test from "node:test";
import { chromium } from "playwright-core";

const SOURCE = `script FetchMilk in Apartment {
  [WALK] <milk> (1)
  [GRAB] <milk> (1)
  expect character holds <milk>
}

script Tidy in Apartment {
  description "Pick up the plate and put it in the sink."
}
`;
const HAZARD = `scenario Drip {
  fact dripping = true
  fact wet = true
  event puddle when dripping sets wet
  effect closing() sets not dripping
  effect wiping() sets not wet
  hazard slip: wet
}

plan WipeFirst for Drip {
  initial state Dry { wiping() -> Shut }
  final state Shut { closing() }
}

problem Hall { start (0, 0) goal (4, 0) obstacle box circle (2, 0) radius 0.5 }
path Straight for Hall { (0, 0) (4, 0) }
`;
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "breadcrumbs.enabled": false,
  "telemetry.telemetryLevel": "off",
};

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
const skip = onPath("code-server") && onPath("chromium") ? false : "needs code-server and chromium on the PATH";

async function startEditor(context, source) {
  const scratch = mkdtempSync(join(tmpdir(), "wary-editor-"));
  const file = join(scratch, "milk.wary");
  writeFileSync(file, source);
  mkdirSync(join(scratch, "code-server/User"), { recursive: true });
  writeFileSync(join(scratch, "code-server/User/settings.json"), JSON.stringify(SETTINGS));
  const env = { ...process.env, XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch, EXTENSIONS_GALLERY: "{}", WARY_MODEL: "" };
  const always = [`--extensions-dir=${join(scratch, "extensions")}`, "--disable-telemetry", "--disable-update-check"];
  execFileSync("code-server", [...always, "--install-extension", "target/wary.vsix"], { env });
  const flags = [...always, "--auth=none", "--bind-addr=127.0.0.1:0"];
  const server = spawn("code-server", flags, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  context.after(async () => {
    process.kill(-server.pid);
    await once(server, "exit");
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  });
  const address = await new Promise((resolve) => {
    server.stdout.on("data", (text) => {
      const found = /http:\/\/127\.0\.0\.1:\d+/.exec(text);
      if (found) resolve(found[0]);
    });
  });
  const payload = JSON.stringify([["openFile", `vscode-remote://${address.replace("http://", "")}${file}`]]);
  return `${address}/?payload=${encodeURIComponent(payload)}`;
}

async function open(context, source) {
  const browser = await chromium.launch({ executablePath: onPath("chromium"), args: ["--disable-quic"] });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1000, height: 680 } });
  page.setDefaultTimeout(45_000);
  await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  await page.goto(await startEditor(context, source));
  const line = (text) => page.locator(".view-line", { hasText: text }).first();
  const lens = (title) => page.locator(".codelens-decoration a", { hasText: title });
  return { page, line, lens, squiggle: page.locator(".squiggly-error") };
}

test("a plan tells its counterexample, and it and a path are fixed", { skip, timeout: 600_000 }, async (context) => {
  const { page, line, lens, squiggle } = await open(context, HAZARD);

  await squiggle.first().waitFor();
  await lens("Verify").waitFor();
  await squiggle.first().hover({ force: true });
  await page.getByText("then puddle happens").first().waitFor();
  await page.screenshot({ path: "target/counterexample.png" });

  await page.keyboard.press("Escape");
  await lens("Fix").last().click();
  await line(/Straight:\snow\shas/).waitFor();
  await lens("Fix").first().click();
  await line(/WipeFirst:\snow\shas/).waitFor();
  await page.screenshot({ path: "target/fixed.png" });
  await squiggle.first().waitFor({ state: "detached" });
});

test("a lone file is checked, fixed, run and generated", { skip, timeout: 600_000 }, async (context) => {
  const { page, line, lens, squiggle } = await open(context, SOURCE);

  await squiggle.waitFor();
  await lens("Run").first().waitFor();
  await line("[GRAB]").hover({ position: { x: 50, y: 8 } });
  await page.getByText("the milk is inside the fridge, which is closed").first().waitFor();
  await page.screenshot({ path: "target/squiggle.png" });

  await line("[GRAB]").click({ position: { x: 50, y: 8 } });
  await page.keyboard.press("Control+.");
  await page.locator(".action-widget").getByText("Insert [WALK] <fridge> (1), [OPEN] <fridge> (1)").waitFor();
  await page.screenshot({ path: "target/quick-fix.png" });
  await page.keyboard.press("Enter");
  await squiggle.waitFor({ state: "detached" });

  await page.keyboard.press("Control+z");
  await squiggle.waitFor();
  await lens("Fix").first().click();
  await line(/FetchMilk:\sinserted\s2\ssteps/).waitFor();
  await squiggle.waitFor({ state: "detached" });

  await lens("Run").first().click();
  await line(/holds\sthe\smilk\sin\sthe\sright\shand/).waitFor();
  await page.screenshot({ path: "target/run.png" });

  await line("description").click();
  await page.keyboard.press("F1");
  await page.keyboard.type("Wary: Generate");
  await page.locator(".quick-input-list").getByText("Wary: Generate").first().click();
  await line(/Tidy:\swrote\s4\ssteps/).waitFor();
  await page.screenshot({ path: "target/generate.png" });
  assert.match(await page.locator(".editor-instance .view-lines").innerText(), /\[PUTIN\]\s<plate>\s\(1\)\s<sink>/);
  assert.equal(await squiggle.count(), 0);
});
