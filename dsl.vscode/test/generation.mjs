// The tests of the commands that write or export an answer. They run in the editor that editor.test.mjs has opened.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { startModelDouble } from "./modelDouble.mjs";

const hole = (name, description) => `// notes:\nscript ${name} in Apartment {\n  description "${description}"\n}\n`;

export const GENERATION_FILES = {
  "feed.wary": hole("Feed", "Feed the dog, water the garden, and turn on the tv."),
  "usual.wary": hole("Usual", "Do my usual thing."),
  "worked/unwind.txt": "Unwind\nDo my usual thing.\n\n[WALK] <sofa> (1)\n[SIT] <sofa> (1)\n",
  "asked.wary": hole("Tidy", "Pick up the plate and put it in the sink."),
  "tap.wary": 'scenario Tap {\n  photo "tap.png"\n}\n',
  "typo.wary": "script Good in Apartment { [WALK] <tv> (1) }\nscript Typo in Apartment {\n  [WALK <tv> (1)\n}\n",
};

/** Registers the tests. The editor is asked for when each of them runs. */
export function generationTests(opened) {
  let double;
  after(() => double?.close());
  const proposed = (text) => opened().page.locator(".monaco-diff-editor .view-line", { hasText: text }).first().waitFor();
  const generate = async () => {
    const request = double.next();
    await opened().lens("Generate").click();
    return request;
  };

  test("Run at a cursor in a script with a typo does not run its neighbour, which can be exported", async () => {
    const { page, line, open, command, pick, answer, warning, scratch } = opened();
    await open("typo.wary");
    await line(/\[WALK\s</).click({ position: { x: 30, y: 8 } });
    await command("Wary: Run");
    await warning("Typo has a syntax error").waitFor();

    await line("Good").click({ position: { x: 30, y: 8 } });
    await command("Wary: Export");
    await pick("virtualhome");
    await answer("Export Good.txt");
    const exported = page.locator(".tab", { hasText: "Good.txt" });
    await exported.waitFor();
    assert.match(readFileSync(join(scratch, "home/Good.txt"), "utf8"), /^\[WALK\] <tv> \(1\)$/m);
    await exported.click({ button: "middle" });
    await command("Notifications: Clear All Notifications");
  });

  test("a best try is a warning that says what was left out and understood, and waits to be applied", async () => {
    const { page, line, lens, button, open, warning, shoot } = opened();
    await open("feed.wary");
    await lens("Generate").click();
    await warning(/dog.*garden.*Understood: .*<tv> is on/).waitFor();
    assert.equal(await page.locator(".tab.dirty", { hasText: "feed.wary" }).count(), 0);
    await shoot("best-try");

    await button("Apply Best Try").click();
    await page.locator(".tab", { hasText: "best try, not ok" }).waitFor({ state: "detached" });
    await line(/Left\sout:/).waitFor();
  });

  test("Generate learns from the examples that are chosen in the status bar, and can be rejected", async () => {
    const { page, lens, button, open, pick, shoot } = opened();
    await open("usual.wary");
    // The editor asks for no lenses once its text has lost the focus.
    await lens("Generate").waitFor();
    await page.locator(".statusbar").getByText("Wary: offline").click();
    await page.locator(".quick-input-list").getByText("raised as needed").waitFor();
    await shoot("settings");
    await pick("Worked examples");
    await pick("Add a file");
    await pick(/^worked$/);
    await pick("unwind.txt");
    await page.locator(".statusbar").getByText("with examples").waitFor();

    await lens("Generate").click();
    await proposed("[SIT]");
    await button("Reject").click();
    await page.locator(".tab", { hasText: "proposed" }).waitFor({ state: "detached" });
    assert.equal(await page.locator(".tab.dirty", { hasText: "usual.wary" }).count(), 0);
  });

  test("a chosen model gets its key, which no setting holds, and a refusal is a warning with a remedy", async () => {
    const { page, lens, button, open, command, pick, answer, warning, scratch } = opened();
    double = await startModelDouble();
    await open("asked.wary");
    await lens("Generate").waitFor();
    await command("Wary: Choose Model");
    await pick("A compatible server");
    await answer("address", double.address);
    await answer("name", "double");
    await answer("key", "sk-wrong");
    await page.locator(".statusbar").getByText("Wary: openai:double").waitFor();

    const request = await generate();
    request.refuse(401);
    assert.doesNotMatch(await warning("401").innerText(), /OPENAI_API_KEY/);
    await button("Enter Key").click();
    await answer("key", "sk-test");
    assert.equal(request.key, "Bearer sk-wrong");
    assert.doesNotMatch(readFileSync(join(scratch, "code-server/User/settings.json"), "utf8"), /sk-/);
  });

  test("while a model works, a second call is refused, no keystroke is lost, and the file can be renamed", async () => {
    const { page, line, lens, button, command, warning } = opened();
    const request = await generate();
    await lens("Generate").click();
    await warning("Generate is still at work on Tidy").waitFor();
    await line("notes:").click();
    await page.keyboard.type(" before");
    request.reply("walk to plate\ngrab plate\nwalk to sink\nput plate in sink");
    await proposed("[PUTIN]");
    await page.keyboard.type(" after");
    assert.equal(request.key, "Bearer sk-test");

    await command("File: Reveal Active File in Explorer View");
    await page.locator(".explorer-folders-view .monaco-list:focus .monaco-list-row.focused", { hasText: "asked.wary" }).waitFor();
    await page.keyboard.press("F2");
    await page.locator(".explorer-item input").fill("moved.wary");
    await page.keyboard.press("Enter");
    await page.locator(".tab", { hasText: "moved.wary" }).waitFor();
    await button("Show Rounds").click();
    await line(/Round\s1/).waitFor();
    await command("View: Revert and Close Editor");
    await button("Accept").click();
    await line(/plate\sis\sin\sthe\ssink/).waitFor();
    await line(/notes:\sbefore\safter/).waitFor();
    await page.keyboard.press("Control+b");
  });

  test("a scenario is drafted from its photograph", async () => {
    const { page, line, lens, button, open, scratch, shoot } = opened();
    writeFileSync(join(scratch, "home/tap.png"), await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } }));
    await open("tap.wary");
    const first = double.next();
    await lens("Draft").click();
    const photo = await first;
    const second = double.next();
    photo.reply("A tap is running.");
    (await second).reply("fact running = true\nduration = 1\neffect closing() sets not running\nhazard flood: running within 3");
    await proposed("flood");
    await shoot("draft");
    await button("Accept").click();
    await page.locator(".tab", { hasText: "proposed" }).waitFor({ state: "detached" });
    await line(/A\stap\sis\srunning/).waitFor();
    assert.match(photo.body, /data:image\/\w+;base64,/);
  });
}
