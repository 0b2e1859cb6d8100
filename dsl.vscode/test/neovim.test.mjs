// Runs the manual's Neovim set-up as it is printed there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import process from "node:process";
import test from "node:test";

const folders = ["../target/editors/bin", ...process.env.PATH.split(delimiter)];
const neovim = folders.map((folder) => resolve(folder, "nvim")).find(existsSync);
const skip = neovim || process.env.WARY_NO_SKIPS ? false : "needs Neovim 0.12 on the PATH";
const SESSION = `
vim.wait(120000, function() return #vim.diagnostic.get(0) > 0 end)
io.write(vim.diagnostic.get(0)[1].code, "\\n")
vim.lsp.get_clients()[1]:exec_cmd({ title = "Fix", command = "wary.fix", arguments = { vim.uri_from_bufnr(0), "Milk" } })
vim.wait(60000, function() return #vim.diagnostic.get(0) == 0 end)
vim.lsp.buf.format({ timeout_ms = 60000 })
vim.cmd("write | quit")`;

test("Neovim checks, fixes and formats", { skip }, (context) => {
  const scratch = mkdtempSync(join(tmpdir(), "wary-neovim-"));
  context.after(() => rmSync(scratch, { recursive: true, force: true }));
  writeFileSync(join(scratch, "init.lua"), /```lua\n([^`]*)```/.exec(readFileSync("../docs/editors.md", "utf8"))[1]);
  writeFileSync(join(scratch, "session.lua"), SESSION);
  writeFileSync(join(scratch, "milk.wary"), "script Milk in Apartment {\n[WALK] <milk> (1)\n[GRAB] <milk> (1)\n}\n");
  writeFileSync(join(scratch, "wary"), `#!/bin/sh\nexec java -jar "${resolve("../cli/target/wary/wary.jar")}" "$@"\n`, { mode: 0o755 });
  const env = { ...process.env, PATH: scratch + delimiter + process.env.PATH, XDG_STATE_HOME: scratch, WARY_MODEL: "" };

  const said = execFileSync(neovim, ["--headless", "-u", "init.lua", "milk.wary", "-S", "session.lua"], { cwd: scratch, env, stdio: "pipe", timeout: 300_000 });

  assert.equal(String(said), "inside-closed\n");
  assert.match(readFileSync(join(scratch, "milk.wary"), "utf8"), /\n {2}\[OPEN\] <fridge> \(1\)\n {2}\[GRAB\]/);
});
