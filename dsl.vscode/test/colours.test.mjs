import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync("syntaxes/wary.tmLanguage.json", "utf8")),
}).loadGrammar("source.wary");

function colours(line) {
  return Object.fromEntries(
    grammar
      .tokenizeLine(line, textmate.INITIAL)
      .tokens.filter((token) => token.scopes.length > 1)
      .map((token) => [line.slice(token.startIndex, token.endIndex), token.scopes.at(-1)]),
  );
}

test("each part of a step has its own colour", () => {
  assert.deepEqual(colours("<char0> [walk] <living room> (1.320) # on"), {
    "<char0>": "variable.language.wary",
    "[walk]": "entity.name.function.wary",
    "<living room>": "variable.other.object.wary",
    "1.320": "constant.numeric.wary",
    "# on": "comment.line.wary",
  });
});

test("a lone underscore is coloured as an object", () => {
  assert.equal(colours("expect all _ of <fridge> in <sink>")._, "variable.other.object.wary");
  assert.deepEqual(colours("stove_on _lit wet_"), {});
});

test("a unit is coloured with its number, and a comparison is no object", () => {
  assert.equal(colours("within 30 s")["30 s"], "constant.numeric.wary");
  assert.equal(colours("step max 2 min 1").min, "keyword.other.wary");
  assert.equal(colours("a < 3 and b > 2").and, "keyword.other.wary");
});

test("every keyword of the grammar is coloured", () => {
  const rules = readFileSync("../dsl/src/main/java/wary/dsl/Wary.xtext", "utf8");
  const keywords = [...rules.matchAll(/'([a-z]{2,})'/g)].map((match) => match[1]);
  assert.ok(keywords.length > 50);
  assert.deepEqual(keywords.filter((keyword) => colours(keyword)[keyword] === undefined), []);
});
