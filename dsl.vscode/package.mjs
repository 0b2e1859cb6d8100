// Builds target/wary.vsix from the bundled extension, the server's jars, its Java options and the licences.
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";

const program = "../cli/target/wary";

rmSync("server", { recursive: true, force: true });
mkdirSync("target", { recursive: true });
const jars = readdirSync(program).filter((name) => name.endsWith(".jar"));
for (const file of [...jars, "jvm.options", "THIRD-PARTY.txt", "licences"]) {
  cpSync(`${program}/${file}`, `server/${file}`, { recursive: true });
}
for (const file of ["LICENSE", "NOTICE"]) {
  cpSync(`../${file}`, file);
}

const bundles = [
  buildSync({
    entryPoints: ["src/extension.ts"],
    outfile: "dist/extension.js",
    bundle: true,
    metafile: true,
    platform: "node",
    target: "node18",
    external: ["vscode"],
  }),
  buildSync({ entryPoints: ["src/page/page.ts", "src/page/page.css"], outdir: "dist", bundle: true, metafile: true }),
];

// The npm packages that esbuild really took code from.
const inputs = bundles.flatMap((bundle) => Object.keys(bundle.metafile.inputs));
const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
appendFileSync("server/THIRD-PARTY.txt", "\nThe extension also bundles these npm packages.\n");
for (const folder of [...folders].sort()) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder).filter((file) => /licen[cs]e|notice|copying/i.test(file));
  if (!/^(MIT|ISC|BSD-[23]-Clause|Apache-2\.0)$/.test(license)) {
    throw new Error(`${name} ${version} is under ${license}. If Wary may bundle that, allow it in package.mjs`);
  }
  if (!texts.some((file) => /licen[cs]e|copying/i.test(file))) {
    throw new Error(`${name} ${version} has no licence text in ${folder}, so it cannot be bundled`);
  }
  appendFileSync("server/THIRD-PARTY.txt", `\n${name}@${version}\n  licence  ${license}\n`);
  for (const file of texts) {
    const copy = `licences/npm/${name}-${version}/${file}`;
    cpSync(`${folder}/${file}`, `server/${copy}`, { recursive: true });
    appendFileSync("server/THIRD-PARTY.txt", `  text     ${copy}\n`);
  }
}

const platform = `${program}/platform.txt`;
await createVSIX({
  packagePath: "target/wary.vsix",
  target: existsSync(platform) ? readFileSync(platform, "utf8") : undefined,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
