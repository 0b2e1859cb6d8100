// The tests of the debugger and of rename. They run in the editor that editor.test.mjs has opened.
import assert from "node:assert/strict";
import { test } from "node:test";

export const DEBUGGER_FILES = {
  "cook.wary":
    'import "rules.wary"\n// ${command:workbench.action.quickOpen} is only a comment.\n' +
    "script Cook for Kitchen {\n  [WALK] <stove> (1)\n  [SWITCHON] <stove> (1)\n  [WALK] <tv> (1)\n}\n",
  "rules.wary": "scenario Kitchen {\n  fact lit = <stove> is on\n  hazard burn: lit within 1\n}\n",
  "mop.wary":
    "scenario Floor {\n  fact wet = true\n  event drip when not wet sets wet\n  effect wiping() sets not wet\n  goal done: did opening()\n}\n" +
    "plan Mop for Floor {\n  initial state Wipe { wiping() when not wet -> Leave }\n  final state Leave { opening() }\n}\n",
  "middle.wary": 'import "rules.wary"\nscenario Middle { include Kitchen }\n',
  "far.wary": 'import "middle.wary"\nscenario Far { include Middle goal cooked: lit }\n',
};

/** Registers the tests. The editor is asked for when each of them runs. */
export function debuggerTests(opened) {
  const press = (name) => opened().page.locator(".debug-toolbar").getByRole("button", { name }).click();
  const stoppedAt = (place) => opened().page.locator(".debug-call-stack").getByText(place, { exact: true }).waitFor();
  async function say(question, answer) {
    const { page } = opened();
    await page.locator(".repl-input-wrapper").click();
    await page.keyboard.insertText(question);
    await page.keyboard.press("Enter");
    await page.locator(".repl .evaluation-result").last().getByText(answer).waitFor();
  }

  test("F5 stops on entry despite a breakpoint elsewhere, and the preview agrees with the variables", async () => {
    const { page, line, open, command, preview } = opened();
    await open("rules.wary");
    await line("hazard").click();
    await page.keyboard.press("F9");
    await open("cook.wary");
    await command("Wary: Open Preview");
    await line("[SWITCHON]").click({ position: { x: 30, y: 8 } });
    await page.keyboard.press("F5");
    await stoppedAt("4:3");
    await preview.getByText("At the start").waitFor();

    await press("Continue");
    await stoppedAt("5:25");
    await say("lit", "true");
    await page.locator(".debug-variables").getByText("in the kitchen").waitFor();
    await preview.getByText("After step 2").waitFor();
  });

  test("rename reaches through an include, and Restart runs the unsaved texts", async () => {
    const { page, line, open, command } = opened();
    await open("rules.wary");
    await line("fact").getByText("lit").click();
    await page.keyboard.press("F2");
    await page.locator(".rename-input").fill("hot");
    await page.keyboard.press("Enter");
    await line(/burn:\shot/).waitFor();
    await open("far.wary");
    await line(/cooked:\shot/).waitFor();

    await open("rules.wary");
    await line(/scenario\sKitchen/).click({ position: { x: 30, y: 8 } });
    await page.keyboard.press("End");
    await page.keyboard.insertText(" fact unsaved = true");
    await press("Restart");
    await stoppedAt("4:3");
    await say("unsaved and not hot", "true");
    await press("Stop");
    await page.locator(".debug-toolbar").waitFor({ state: "hidden" });
    await command("View: Close Editors in Other Groups");
  });

  test("a counterexample that loops names its rule, also after its event is fired, and then ends", async () => {
    const { page, line, open } = opened();
    await open("mop.wary");
    await line("initial state").getByText("Wipe", { exact: true }).click();
    await page.keyboard.press("Control+.");
    await page.locator(".action-widget").getByText("Debug this counterexample").waitFor();
    await page.keyboard.press("Enter");
    await stoppedAt("Wipe");
    await say("fire drip", "happens after this tick");

    await press("Continue");
    await page.locator(".exception-widget").getByText("for ever, which violates done").waitFor();
    await press("Continue");
    await page.locator(".repl").getByText("Mop goes round for ever; this run violates done").waitFor();
    assert.ok((await page.locator(".repl .monaco-list-row").count()) < 10);
  });
}
