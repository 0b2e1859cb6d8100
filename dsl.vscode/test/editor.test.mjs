// Uses the extension in a real editor, one test after another. They share one session, since starting it takes longest.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { after, afterEach, before, describe, test } from "node:test";
import { DEBUGGER_FILES, debuggerTests } from "./debugger.mjs";
import { openEditor, skip } from "./editor.mjs";
import { GENERATION_FILES, generationTests } from "./generation.mjs";
import { PREVIEW_FILES, previewTests } from "./preview.mjs";
import { testExplorerTests } from "./testExplorer.mjs";
import { walkthroughTests } from "./walkthrough.mjs";

const example = (name) => readFileSync(`../examples/${name}`, "utf8");
const FILES = {
  "milk.wary": "script FetchMilk in Apartment {\n  [WALK] <milk> (1)\n  [GRAB] <milk> (1)\n  expect character holds <milk>\n}\n",
  "rest.wary": "script Rest in Apartment {\n  [WALK] <tv> (1)\n}\n",
  ...GENERATION_FILES,
  ...PREVIEW_FILES,
  "leaving.wary": example("leaving-home.wary"),
  "order.wary": example("mistakes/wrong-order.wary").replace(/^\/\/.*\n/gm, "").replace("../hazards/", "").trimStart(),
  "wet-tiles.wary": example("hazards/wet-tiles.wary"),
  "fall.wary": example("hazards/fall-in-the-hall.wary"),
  "bedtime.txt": example("bedtime.txt"),
  ...DEBUGGER_FILES,
};

describe("the extension", { skip, timeout: 900_000 }, () => {
  let editor;
  before(async () => {
    editor = await openEditor(FILES);
  });
  afterEach((context) => editor.shoot(`after-${context.name.replace(/\W+/g, "-").slice(0, 30)}`));
  after(() => editor.close());

  test("a failing step has a squiggle and a quick fix, and the script then runs", async () => {
    const { page, line, lens, squiggle, shoot, command } = editor;
    await squiggle.waitFor();
    await line(/at\sthe\smilk/).waitFor();
    await line("[GRAB]").hover({ position: { x: 50, y: 8 } });
    await page.getByText("the milk is inside the fridge, which is closed").first().waitFor();
    await shoot("squiggle");

    await line("[GRAB]").click({ position: { x: 50, y: 8 } });
    await page.keyboard.press("Control+.");
    await page.locator(".action-widget").getByText("Insert [WALK] <fridge> (1), [OPEN] <fridge> (1)").waitFor();
    await page.keyboard.press("Enter");
    await squiggle.waitFor({ state: "detached" });

    await lens("Run").first().click();
    await line(/FetchMilk\sran\s4\ssteps/).waitFor();
    await shoot("run");
    await command("View: Toggle Panel Visibility");
  });

  test("a text file is imported from its context menu", async () => {
    const { page, line, command } = editor;
    await page.locator(".explorer-item", { hasText: "bedtime.txt" }).click({ button: "right" });
    await page.getByRole("menuitem", { name: "Import as Wary" }).hover();
    await page.keyboard.press("Enter");
    await line(/script\sBedtime\sin\sApartment/).waitFor();
    await command("View: Revert and Close Editor");
    await page.keyboard.press("Control+b");
  });

  test("completion offers only what can be sat on, and Enter after a whole step starts a new line", async () => {
    const { page, line, open, shoot } = editor;
    await open("rest.wary");
    await line(/at\sthe\stv/).click({ position: { x: 30, y: 8 } });
    await page.keyboard.press("End");
    await page.keyboard.type("\n[SIT] <");
    const offered = page.locator(".suggest-widget.visible .monaco-list-row .label-name");
    await offered.getByText("sofa").waitFor();
    await shoot("completion");
    assert.doesNotMatch((await offered.allInnerTexts()).join(), /fridge|<tv>/);
    await page.keyboard.type("sof");
    await offered.getByText("chair").first().waitFor({ state: "detached" });
    await page.keyboard.press("Enter");
    await line(/\[SIT\]\s<sofa>\s\(1\)$/).waitFor();

    await page.keyboard.type("\n[WALK] <");
    await offered.getByText("tvstand").waitFor();
    await page.keyboard.type("sofa> (1)\n");
    await page.locator(".statusbar").getByText("Ln 5, Col 3").waitFor();
    await line(/^\s*\[WALK\]\s<sofa>\s\(1\)$/).waitFor();
  });

  test("a hover lists what 'of' names, and completion offers the places that have such a thing", async () => {
    const { page, line, shoot } = editor;
    await page.keyboard.insertText("expect all _ of <fridge> in <kitchen>");
    await page.keyboard.type("\nexpect <milk> of <");
    const offered = page.locator(".suggest-widget.visible .monaco-list-row .label-name");
    await offered.getByText("fridge").waitFor();
    await shoot("condition-completion");
    assert.deepEqual((await offered.allInnerTexts()).sort(), ["<fridge>", "<kitchen>"]);
    await page.keyboard.press("Escape");

    await page.keyboard.press("Control+Shift+k");
    await line("expect all").getByText("of", { exact: true }).hover();
    await page.locator(".monaco-hover").getByText(/milk, id \d+, inside the fridge/).waitFor();
    await shoot("condition-hover");
  });

  walkthroughTests(() => editor);
  previewTests(() => editor);

  test("F5 debugs a script, which steps on and back while the preview follows", async () => {
    const { page, line, open, command, preview, shoot } = editor;
    await open("leaving.wary");
    await command("Wary: Open Preview");
    // A click while the text's pane narrows would scroll the line out of reach.
    await preview.locator("polyline.route").waitFor();
    await line(/SWITCHOFF\]\s<stove>/).click({ position: { x: 50, y: 8 } });
    await page.keyboard.press("F9");
    await page.keyboard.press("F5");
    await preview.getByText("After step 5").waitFor();
    await page.locator(".debug-variables").getByText("keys", { exact: true }).waitFor();
    await shoot("debugger");

    await page.locator(".debug-toolbar").getByRole("button", { name: "Step Over" }).click();
    await preview.getByText("After step 6").waitFor();
    await page.locator(".debug-toolbar").getByRole("button", { name: "Step Back" }).click();
    await preview.getByText("After step 5").waitFor();
    await command("Debug: Stop");
    await page.locator(".debug-toolbar").waitFor({ state: "hidden" });
    await command("View: Close Editors in Other Groups");
  });

  test("a counterexample is debugged from its diagnostic", async () => {
    const { page, line, open, command } = editor;
    await open("order.wary");
    await line("final state").click({ position: { x: 130, y: 8 } });
    await page.keyboard.press("Control+.");
    await page.locator(".action-widget").getByText("Debug this counterexample").waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".debug-call-stack").getByText("Dry").waitFor();
    await page.locator(".debug-toolbar").getByRole("button", { name: "Continue" }).click();
    await page.locator(".exception-widget").getByText("this run violates slip").waitFor();
    await command("Debug: Stop");
    await page.locator(".debug-toolbar").waitFor({ state: "hidden" });
  });

  debuggerTests(() => editor);

  test("a timed plan is debugged", async () => {
    const { page, line, open, command, shoot } = editor;
    await open("fall.wary");
    await line(/scenario\s/).click({ position: { x: 5, y: 8 } });
    await page.keyboard.press("Control+End");
    await line(/state\sUnlock/).click({ position: { x: 80, y: 8 } });
    await page.keyboard.press("F9");
    await page.keyboard.press("F5");
    await page.locator(".debug-call-stack").getByText("Unlock").first().waitFor();
    await page.locator(".debug-variables").getByText("Time", { exact: true }).waitFor();
    await shoot("timed-debugger");
    await command("Debug: Stop");
    await page.locator(".debug-toolbar").waitFor({ state: "hidden" });
  });

  generationTests(() => editor);

  test("the server starts again after a crash", async () => {
    const { lens, command, scratch } = editor;
    process.kill(Number(execFileSync("pgrep", ["-f", `${scratch}/extensions/.*wary.jar lsp`])), "SIGKILL");
    await command("Wary: Open the Tour");
    await lens("Judge").waitFor();
  });

  testExplorerTests(() => editor);

  test("the preview outlives a reload of the window", async () => {
    const { page, open, command, preview } = editor;
    await open("leaving.wary");
    await command("Wary: Open Preview");
    await preview.locator("polyline.route").waitFor();
    await Promise.all([page.waitForEvent("load"), command("Developer: Reload Window")]);
    await preview.locator("polyline.route").waitFor();
  });
});

test("without Java, a message says what to install", { skip, timeout: 300_000 }, async (context) => {
  const editor = await openEditor(FILES, { settings: { "wary.javaPath": "/no/such/java" } });
  context.after(() => editor.close());

  const message = editor.page.locator(".notification-list-item-message", { hasText: "Wary cannot start" });
  assert.match(await message.innerText(), /needs Java 17 or later, but \/no\/such\/java does not run.*Install/);
});
