import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { candidates, findJava, majorVersion } from "../dist/java.mjs";

test("reads old and new version numbers", () => {
  assert.equal(majorVersion('java version "1.8.0_392"'), 8);
  assert.equal(majorVersion('Picked up JAVA_TOOL_OPTIONS\nopenjdk version "25" 2025-09-16'), 25);
  assert.equal(majorVersion("command not found"), undefined);
});

test("a setting wins, then JAVA_HOME, then PATH", () => {
  assert.deepEqual(candidates("/opt/java", "/jdk"), ["/opt/java"]);
  assert.deepEqual(candidates("", "/jdk"), [join("/jdk", "bin", "java"), "java"]);
  assert.deepEqual(candidates("", undefined), ["java"]);
});

test("passes over a Java that does not run, and names it when there is no other", async () => {
  assert.equal(await findJava(["/no/such/java", "java"]), "java");
  await assert.rejects(findJava(["/no/such/java"]), /Java 17 or later, but \/no\/such\/java does not run/);
});
