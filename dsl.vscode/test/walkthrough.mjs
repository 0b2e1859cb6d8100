// The test of a first visit. It runs in the editor that editor.test.mjs has opened.
import assert from "node:assert/strict";
import { test } from "node:test";

/** Registers the test. The editor is asked for when it runs. */
export function walkthroughTests(opened) {
  test("the walkthrough leads from a sentence to a script, and from an unsafe plan to a safe one", async () => {
    const { page, line, button, command, pick, preview, shoot } = opened();
    const step = (id) => page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
    const ticked = (id) => step(id).locator(".codicon.complete").waitFor();
    const lens = (title, index) => page.locator(".codelens-decoration").nth(index).getByText(title);
    await command("Welcome: Open Walkthrough...");
    await pick("Get started with Wary");
    await step("generate").getByText("Open the Tour").click();
    await lens("Generate", 0).click();
    await page.locator(".notification-list-item", { hasText: /Understood: .*<tv> is on/ }).waitFor();
    await shoot("tour-generate");
    await button("Accept").click();
    await line(/\[SWITCHON\]/).waitFor();
    await page.locator(".monaco-diff-editor").waitFor({ state: "hidden" });
    await ticked("generate");

    await step("preview").click();
    await step("preview").getByText("Open Preview").click();
    await preview.locator("polyline.route").waitFor();
    await line(/plan\sWipeFirst/).click({ position: { x: 10, y: 8 } });
    await preview.getByText("then puddle happens").waitFor();
    await shoot("tour-plan");
    await lens("Judge", 1).click();
    await opened().warning("WipeFirst is unsafe").waitFor();
    await shoot("judge");
    await lens("Fix", 1).click();
    await page.locator(".statusbar").getByText("Accept: WipeFirst").click();
    await preview.getByText("WipeFirst is safe").waitFor();
    await lens("Verify", 1).click();
    await ticked("plan");
    await shoot("tour-safe");

    await line(/plan\sWipeFirst/).click({ position: { x: 10, y: 8 } });
    await page.keyboard.press("Control+z");
    await preview.getByText("WipeFirst is unsafe").waitFor();
    assert.equal(await page.locator(".editor-group-container").count(), 3);
    await command("View: Revert and Close Editor");
    await page.locator(".tab", { hasText: "Welcome" }).click({ button: "middle" });
    await command("View: Close Editors in Other Groups");
    await command("Notifications: Clear All Notifications");
    await command("View: Toggle Panel Visibility");
  });
}
