// The tests of the Test Explorer. They run in the editor that editor.test.mjs has opened.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const GOOD = "script Good in Apartment { [WALK] <tv> (1) }\n";
const SUITE = {
  "empty.wary": "script Later in Apartment { }\n",
  "fine.wary": GOOD,
  "import.wary": `import "gone.wary"\n${GOOD}`,
  "nap.txt": "[WALK] <bed> (1)\n",
  "notes.txt": "plan the week\n",
  "slip.wary": `${GOOD}script Typo in Apartment { [WALK <tv> (1) }\n`,
  "unsafe.wary": "scenario Wet { fact wet = true hazard slip: wet }\nplan Idle for Wet { initial final state S { wiping() } }\n",
};

/** Registers the tests. The editor is asked for when each of them runs. */
export function testExplorerTests(opened) {
  test("nothing broken is green, an empty answer is skipped, and the tests follow their folder", async () => {
    const { page, command, scratch, shoot } = opened();
    const row = (label) => page.locator(`.test-explorer .monaco-list-row[aria-label^="${label}"]`);
    mkdirSync(join(scratch, "home/suite-old"));
    for (const [name, text] of Object.entries(SUITE)) writeFileSync(join(scratch, "home/suite-old", name), text);
    await command("Testing: Focus on Test Explorer View");
    await page.locator(".testing-filter-wrapper .monaco-editor").click();
    await page.keyboard.insertText("suite-");
    await row("suite-old/nap.txt").waitFor();

    renameSync(join(scratch, "home/suite-old"), join(scratch, "home/suite-new"));
    await row("suite-old/").first().waitFor({ state: "detached" });
    for (const name of Object.keys(SUITE).filter((each) => each !== "notes.txt")) await row(`suite-new/${name}`).waitFor();
    await page.locator(".part.sidebar").getByRole("button", { name: /^Run Tests/ }).first().click();
    const verdicts = { "empty.wary": "Skipped", "fine.wary": "Passed", "import.wary": "Failed", "nap.txt": "Passed", "slip.wary": "Failed", "unsafe.wary": "Failed" };
    for (const [name, verdict] of Object.entries(verdicts)) await row(`suite-new/${name} (${verdict})`).waitFor();
    await row("suite-new/notes.txt").waitFor({ state: "detached" });
    await shoot("tests");
  });
}
