// The tests of the preview. They run in the editor that editor.test.mjs has opened.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

const STATES = Array.from({ length: 11 }, (_, index) => `  state S${index + 1} { wiping() -> S${index + 2} }\n`).join("");

export const PREVIEW_FILES = {
  "way.wary": 'import "hall.wary"\nscript Way in Apartment { [WALK] <tv> (1) }\npath Way for Hall {\n  (0, 0)\n  (2, 0.2)\n  (4, 0)\n}\n',
  "hall.wary":
    "problem Hall {\n  start (0, 0)\n  goal (4, 0)\n  obstacle box circle (2, 0) radius 0.5\n" +
    "  obstacle cat circle (3.5, -1) radius 0.2 velocity (-1, 0)\n}\n",
  "long.wary":
    "scenario Wet {\n  fact wet = true\n  hazard slip: wet\n  never noise: pulling()\n}\n" +
    `plan Long for Wet {\n  initial state S0 { -> S1 }\n${STATES}  final state S12 { pulling() }\n}\n`,
};

/** Returns a part's box once it passes the test. A redraw replaces every part, so one can have no box for a moment. */
async function boxOf(part, passes = () => true) {
  let box;
  for (let tries = 0; tries < 600; tries++) {
    box = await part.boundingBox();
    if (box !== null && passes(box)) return box;
    await setTimeout(50);
  }
  assert.fail(`${part} is at ${JSON.stringify(box)}`);
}

/** Registers the tests. The editor is asked for when each of them runs. */
export function previewTests(opened) {
  test("the floor plan follows the cursor", async () => {
    const { line, open, command, preview, shoot } = opened();
    await open("leaving.wary");
    await command("Wary: Open Preview");
    await preview.locator("polyline.route").waitFor();
    await line(/SWITCHOFF\]\s<stove>/).click({ position: { x: 50, y: 8 } });
    await preview.getByText("After step 6").waitFor();
    await shoot("floor-plan");

    await preview.locator("rect[data-part=step-7]").first().click();
    await preview.getByText("After step 7").waitFor();
  });

  test("a waypoint is dragged clear though a script has the path's name, and an imported obstacle leads to its file", async () => {
    const { page, line, open, preview, squiggle, shoot } = opened();
    await open("way.wary");
    await line(/path\sWay/).click({ position: { x: 10, y: 8 } });
    await preview.locator(".collision").waitFor();
    const cat = preview.locator("[data-part=obstacle-cat]");
    const { x } = await boxOf(cat);
    await preview.locator("#time").fill("1.5");
    assert.equal(await preview.locator("#now").innerText(), "t = 1.50");
    await shoot("path");
    await boxOf(cat, (box) => box.x < x - 100);

    const dot = await boxOf(preview.locator("[data-part=waypoint-1]"));
    await page.mouse.move(dot.x + dot.width / 2, dot.y + dot.height / 2);
    await page.mouse.down();
    await page.mouse.move(dot.x + dot.width / 2, dot.y - 70, { steps: 5 });
    await page.mouse.up();
    await line(/\(2,\s0\.2\)/).waitFor({ state: "detached" });
    await preview.locator(".collision").waitFor({ state: "detached" });
    await squiggle.waitFor({ state: "detached" });

    await preview.locator("[data-part=obstacle-box]").click();
    await page.locator(".tab.active", { hasText: "hall.wary" }).waitFor();
    await page.locator(".statusbar").getByText("Ln 4").waitFor();
  });

  test("a long plan stays readable, zooms, and shows the counterexample at the cursor, also in a dark theme", async () => {
    const { page, line, open, command, preview, shoot } = opened();
    const label = preview.locator("[data-part=state-12] text").first();
    await open("long.wary");
    await preview.getByText("A run that violates slip").waitFor();
    const readable = (await boxOf(label, (box) => box.height >= 10)).height;
    await line("never noise").click({ position: { x: 5, y: 8 } });
    await preview.getByText("A run that violates noise").waitFor();
    await preview.locator("#counterexample").selectOption("violates slip");
    await preview.getByText("A run that violates slip").waitFor();
    await preview.getByRole("button", { name: "Zoom in" }).click();
    await boxOf(label, (box) => box.height > readable);

    await preview.locator("[data-part=state-12].counterexample").click();
    await preview.locator("[data-part=state-12] .current").waitFor();
    await page.locator(".statusbar").getByText("Ln 19").waitFor();
    await command("Preferences: Toggle between Light/Dark Themes");
    await preview.locator('#picture > svg[fill="#d4dae3"]').waitFor();
    await shoot("plan");
    await command("View: Close Editors in Other Groups");
  });
}
