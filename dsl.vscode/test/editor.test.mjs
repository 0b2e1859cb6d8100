// Uses the extension in a real editor, one test after another. Pictures go to target/.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, afterEach, before, describe, test } from "node:test";
import { DEBUGGER_FILES, debuggerTests } from "./debugger.mjs";
import { openEditor, skip } from "./editor.mjs";

const example = (name) => readFileSync(`../examples/${name}`, "utf8");
const HOLE = 'script Tidy in Apartment {\n  description "Pick up the plate and put it in the sink."\n}\n';
const FILES = {
  "milk.wary": "script FetchMilk in Apartment {\n  [WALK] <milk> (1)\n  [GRAB] <milk> (1)\n  expect character holds <milk>\n}\n",
  "rest.wary": "script Rest in Apartment {\n  [WALK] <tv> (1)\n}\n",
  "tidy.wary": HOLE,
  "asked.wary": HOLE,
  "leaving.wary": example("leaving-home.wary"),
  "order.wary": example("mistakes/wrong-order.wary").replace(/^\/\/.*\n/gm, "").replace("../hazards/", "").trimStart(),
  "wet-tiles.wary": example("hazards/wet-tiles.wary"),
  "hall.wary":
    "problem Hall {\n  start (0, 0)\n  goal (4, 0)\n  obstacle box circle (2, 0) radius 0.5\n" +
    "  obstacle cat circle (3.5, -1) radius 0.2 velocity (-1, 0)\n}\n\npath Straight for Hall {\n  (0, 0)\n  (2, 0.2)\n  (4, 0)\n}\n",
  "bedtime.txt": example("bedtime.txt"),
  ...DEBUGGER_FILES,
};

async function chooseModel({ page, command, pick }, double) {
  await command("Wary: Choose Model");
  await pick("A compatible server");
  for (const [question, answer] of [["address", `http://127.0.0.1:${double.address().port}/v1`], ["name", "double"], ["key", "sk-test"]]) {
    await page.locator(".quick-input-message", { hasText: question }).waitFor();
    await page.locator(".quick-input-box input").fill(answer);
    await page.keyboard.press("Enter");
  }
  await page.getByText("Wary uses openai:double").waitFor();
}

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
    await command("View: Close Primary Side Bar");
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

  test("completion offers only what can be sat on, nearest first", async () => {
    const { page, line, open, shoot } = editor;
    await open("rest.wary");
    await line(/at\sthe\stv/).click({ position: { x: 30, y: 8 } });
    await page.keyboard.press("End");
    await page.keyboard.type("\n[SIT] <", { delay: 60 });
    const offered = page.locator(".suggest-widget .monaco-list-row .label-name");
    await offered.getByText("sofa").waitFor();
    await shoot("completion");
    assert.doesNotMatch((await offered.allInnerTexts()).join(), /fridge|<tv>/);

    await offered.getByText("sofa").click();
    await line(/\[SIT\]\s<sofa>\s\(1\)$/).waitFor();
  });

  test("a generated script is a diff to reject or accept, and one undo takes it back", async () => {
    const { page, line, lens, button, open, shoot } = editor;
    await open("tidy.wary");
    await lens("Generate").click();
    await button("Reject").click();
    await page.locator(".tab", { hasText: "proposed" }).waitFor({ state: "detached" });
    assert.equal(await line("[PUTIN]").count(), 0);

    await lens("Generate").click();
    await page.locator(".monaco-diff-editor .view-line", { hasText: "[PUTIN]" }).first().waitFor();
    await button("Cancel").waitFor({ state: "detached" });
    await shoot("generate");
    await button("Accept").click();
    await line(/plate\sis\sin\sthe\ssink/).waitFor();

    await line("description").click();
    await page.keyboard.press("Control+z");
    await line("[WALK]").waitFor({ state: "detached" });
  });

  test("the floor plan follows the cursor", async () => {
    const { line, open, command, preview, shoot } = editor;
    await open("leaving.wary");
    await command("Wary: Open Preview");
    await preview.locator("polyline.route").waitFor();
    await line(/SWITCHOFF\]\s<stove>/).click({ position: { x: 50, y: 8 } });
    await preview.getByText("After step 6").waitFor();
    await shoot("floor-plan");

    await preview.locator("rect[data-part=step-7]").first().click();
    await preview.getByText("After step 7").waitFor();
  });

  test("a waypoint is dragged clear, and the slider moves the scene", async () => {
    const { page, line, open, preview, squiggle, shoot } = editor;
    await open("hall.wary");
    await preview.locator(".collision").waitFor();
    const cat = preview.locator("[data-part=obstacle-cat]");
    const { x } = await cat.boundingBox();
    await preview.locator("#time").fill("1.5");
    assert.equal(await preview.locator("#now").innerText(), "t = 1.50");
    await shoot("path");
    assert.ok((await cat.boundingBox()).x < x - 100);

    const dot = await preview.locator("[data-part=waypoint-1]").boundingBox();
    await page.mouse.move(dot.x + dot.width / 2, dot.y + dot.height / 2);
    await page.mouse.down();
    await page.mouse.move(dot.x + dot.width / 2, dot.y - 70, { steps: 5 });
    await page.mouse.up();
    await line(/\(2,\s0\.2\)/).waitFor({ state: "detached" });
    await preview.locator(".collision").waitFor({ state: "detached" });
    await squiggle.waitFor({ state: "detached" });
  });

  test("the state diagram shows a counterexample, also in a dark theme", async () => {
    const { page, open, command, pick, preview, shoot } = editor;
    await open("order.wary");
    await preview.locator("[data-part=state-1].counterexample").click();
    await preview.locator("[data-part=state-1] .current").waitFor();
    await page.locator(".statusbar").getByText("Ln 5").waitFor();

    await command("Preferences: Color Theme");
    await pick("Dark Modern");
    await preview.locator('#picture > svg[fill="#d4dae3"]').waitFor();
    await editor.squiggle.last().hover({ force: true });
    await page.getByText("then puddle_forms happens").first().waitFor();
    await shoot("plan");
    await command("View: Close Editors in Other Groups");
  });

  test("F5 debugs a script, which steps on and back while the preview follows", async () => {
    const { page, line, open, command, preview, shoot } = editor;
    await open("leaving.wary");
    await command("Wary: Open Preview");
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

  test("a chosen model gets its key, which no setting holds, and its rounds can be read", async (context) => {
    const { line, lens, button, open, command, scratch } = editor;
    const keys = [];
    const double = createServer((request, response) => {
      keys.push(request.headers.authorization);
      response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content: "walk to plate\ngrab plate\nwalk to sink\nput plate in sink" }, finish_reason: "stop" }] }));
    }).listen(0, "127.0.0.1");
    context.after(() => double.close());
    await once(double, "listening");

    await open("asked.wary");
    await lens("Generate").waitFor();
    await chooseModel(editor, double);
    await lens("Generate").click();
    await button("Show Rounds").click();
    await line(/Round\s1/).waitFor();

    assert.deepEqual(keys, ["Bearer sk-test"]);
    assert.doesNotMatch(readFileSync(join(scratch, "code-server/User/settings.json"), "utf8"), /sk-test/);
    await command("View: Close Editors in Other Groups");
  });

  test("a text file is imported from its context menu", async () => {
    const { page, line, command } = editor;
    await command("File: Focus on Files Explorer");
    await page.locator(".explorer-item", { hasText: "bedtime.txt" }).click({ button: "right" });
    await page.getByRole("menuitem", { name: "Import as Wary" }).hover();
    await page.keyboard.press("Enter");
    await line(/script\sBedtime\sin\sApartment/).waitFor();
  });

  test("answers are tests, even after the server has crashed", async () => {
    const { page, command, scratch, shoot } = editor;
    execFileSync("pkill", ["-KILL", "-f", `${scratch}/extensions/.*wary.jar lsp`]);
    await command("Wary: Open the Tour");
    await editor.line(/at\sthe\smilk/).waitFor();
    await command("Testing: Focus on Test Explorer View");
    await page.locator(".test-explorer").getByText("order.wary").waitFor();
    await command("Test: Run All Tests");
    await page.locator('.test-explorer [aria-label^="order.wary (Failed)"]').waitFor();
    await page.locator('.test-explorer [aria-label^="leaving.wary (Passed)"]').waitFor();
    await shoot("tests");
  });
});

describe("conditions, drafts and time", { skip, timeout: 600_000 }, () => {
  let editor;
  before(async () => {
    editor = await openEditor({
      "stock.wary": "script Stock in Apartment {\n  [WALK] <fridge> (1)\n  expect all _ of <fridge> in <kitchen>\n}\n",
      "feed.wary": HOLE.replace("sink.", "sink. Then feed the unicorn."),
      "usual.wary": 'script Usual in Apartment {\n  description "Do my usual thing."\n}\n',
      "tap.wary": 'scenario Tap {\n  photo "tap.png"\n}\n',
      "fall.wary": example("hazards/fall-in-the-hall.wary"),
      "worked/unwind.txt": "Unwind\nDo my usual thing.\n\n[WALK] <sofa> (1)\n[SIT] <sofa> (1)\n",
      ".vscode/settings.json": JSON.stringify({ "wary.examples": ["worked"] }),
    });
  });
  after(() => editor.close());

  test("a hover lists what 'of' names, and completion offers the places that have such a thing", async () => {
    const { page, line, command, shoot } = editor;
    await line(/at\sthe\sfridge/).waitFor();
    await command("View: Close Primary Side Bar");
    await line("expect").getByText("of", { exact: true }).hover();
    await page.locator(".monaco-hover").getByText(/milk, id \d+, inside the fridge/).waitFor();
    await shoot("condition-hover");

    await line("expect").click({ position: { x: 30, y: 8 } });
    await page.keyboard.press("End");
    await page.keyboard.type("\nexpect <milk> of <", { delay: 60 });
    const offered = page.locator(".suggest-widget .monaco-list-row .label-name");
    await offered.getByText("fridge").waitFor();
    await shoot("condition-completion");
    assert.deepEqual((await offered.allInnerTexts()).sort(), ["<fridge>", "<kitchen>"]);
    await page.keyboard.press("Escape");
  });

  test("Generate learns from the examples that the workspace names", async () => {
    const { page, lens, button, open } = editor;
    await open("usual.wary");
    await lens("Generate").click();
    await page.locator(".monaco-diff-editor .view-line", { hasText: "[SIT]" }).first().waitFor();
    await button("Reject").click();
  });

  test("a best try is a warning that says what was left out, and waits to be applied", async () => {
    const { page, line, lens, button, open, shoot } = editor;
    await open("feed.wary");
    await lens("Generate").click();
    const tab = page.locator(".tab", { hasText: "best try, not ok" });
    await tab.waitFor();
    await page.locator(".notification-list-item", { hasText: "unicorn" }).locator(".codicon-warning").waitFor();
    assert.equal(await page.locator(".tab.dirty", { hasText: "feed.wary" }).count(), 0);
    await button("Cancel").waitFor({ state: "detached" });
    await shoot("best-try");

    await button("Apply Best Try").click();
    await tab.waitFor({ state: "detached" });
    await line(/Left\sout:/).waitFor();
  });

  test("a scenario is drafted from its photograph, and a timed plan is debugged", async (context) => {
    const replies = ["A tap is running.", "fact running = true\nduration = 1\neffect closing() sets not running\nhazard flood: running within 3"];
    const requests = [];
    const double = createServer(async (request, response) => {
      requests.push(await text(request));
      response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content: replies.shift() }, finish_reason: "stop" }] }));
    }).listen(0, "127.0.0.1");
    context.after(() => double.close());
    await once(double, "listening");
    const { page, line, lens, button, open, command, scratch, shoot } = editor;
    writeFileSync(join(scratch, "home/tap.png"), await page.screenshot());

    await chooseModel(editor, double);
    await open("tap.wary");
    await lens("Draft").click();
    await page.locator(".monaco-diff-editor .view-line", { hasText: "flood" }).first().waitFor();
    await shoot("draft");
    await button("Accept").click();
    await page.locator(".tab", { hasText: "proposed" }).waitFor({ state: "detached" });
    await line(/A\stap\sis\srunning/).waitFor();
    assert.match(requests[0], /data:image\/\w+;base64,/);

    await open("fall.wary");
    await line("Help").click({ position: { x: 5, y: 8 } });
    await page.keyboard.press("Control+End");
    await command("Wary: Open Preview");
    await line(/state\sUnlock/).click({ position: { x: 80, y: 8 } });
    await page.keyboard.press("F9");
    await page.keyboard.press("F5");
    await page.locator(".debug-call-stack").getByText("Unlock").first().waitFor();
    await page.locator(".debug-variables").getByText("Time", { exact: true }).waitFor();
    await shoot("timed-debugger");
  });
});

test("without Java, a message says what to install", { skip, timeout: 300_000 }, async (context) => {
  const editor = await openEditor(FILES, { settings: { "wary.javaPath": "/no/such/java" } });
  context.after(() => editor.close());

  const message = editor.page.locator(".notification-list-item-message", { hasText: "Wary cannot start" });
  assert.match(await message.innerText(), /needs Java 17 or later, but \/no\/such\/java does not run.*Install/);
});
