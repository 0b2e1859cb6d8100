import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { registerMcpServer } from "../dist/mcp.mjs";

const launcher = async () => ({ command: "java", args: ["-jar", "wary.jar", "mcp"] });
const project = [{ uri: { scheme: "file", fsPath: "/project" } }];

class Definition {
  constructor(label, command, args, env) {
    Object.assign(this, { label, command, args, env });
  }
}

function register(workspace) {
  const lm = { registerMcpServerDefinitionProvider: (id, provider) => ({ id, provider }) };
  return registerMcpServer({ workspace, lm, McpStdioServerDefinition: Definition }, launcher)[0];
}

test("an editor without MCP gets no server, and no error", () => {
  assert.deepEqual(registerMcpServer({ workspace: {}, lm: {} }, launcher), []);
});

test("the server is registered under the manifest's id, for the workspace's folder", async () => {
  const { id, provider } = register({ isTrusted: true, workspaceFolders: project });
  assert.equal(id, JSON.parse(readFileSync("package.json", "utf8")).contributes.mcpServerDefinitionProviders[0].id);
  assert.deepEqual(await provider.provideMcpServerDefinitions(), [
    new Definition("Wary", "java", ["-jar", "wary.jar", "mcp", "--folder", "/project"], { WARY_MODEL: null }),
  ]);
});

test("a window that is not trusted, or has no folder, gets no server", async () => {
  for (const workspace of [{ isTrusted: false, workspaceFolders: project }, { isTrusted: true }]) {
    assert.deepEqual(await register(workspace).provider.provideMcpServerDefinitions(), []);
  }
});
