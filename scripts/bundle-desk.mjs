// Rebuilds the desk's libraries and their licences. With --check, fails if the shipped files differ.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const vendor = `${root}templates/desk/vendor`;

// Our keys are all X25519. The other kinds of recipient that age knows would double the bundle.
const withoutOtherRecipients = {
  name: "without-other-recipients",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^@noble\/(post-quantum\/hybrid|curves\/nist)\.js$/ }, ({ path }) => ({
      path,
      namespace: "unused",
    }));
    onLoad({ filter: /./, namespace: "unused" }, () => ({
      contents: "export let MLKEM768P256, MLKEM768X25519, p256;",
    }));
  },
};

const bundle = async (name) =>
  build({
    stdin: { contents: await readFile(`${vendor}/${name}.d.ts`, "utf8"), loader: "ts", resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    legalComments: "none",
    banner: { js: "// Built by `npm run bundle`. The authors and their licences are in LICENSES.txt." },
    plugins: [withoutOtherRecipients],
    metafile: true,
    write: false,
  });

const names = ["libraries", "yaml", "yaml-dump", "markdown-it"];
const bundles = await Promise.all(names.map(bundle));

async function licence(folder) {
  const { name, version } = JSON.parse(await readFile(`${root}${folder}/package.json`, "utf8"));
  const file = (await readdir(`${root}${folder}`)).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version}\n\n${(await readFile(`${root}${folder}/${file}`, "utf8")).trim()}\n`;
}

const folders = bundles
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const licences = await Promise.all([...new Set(folders)].sort().map(licence));
const files = {
  ...Object.fromEntries(names.map((name, at) => [`${name}.js`, bundles[at].outputFiles[0].text])),
  "LICENSES.txt": licences.join(`\n${"-".repeat(80)}\n\n`),
};

for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    await writeFile(`${vendor}/${name}`, text);
  } else if ((await readFile(`${vendor}/${name}`, "utf8")) !== text) {
    console.error(`templates/desk/vendor/${name} is not what package.json builds. Run: npm run bundle`);
    process.exitCode = 1;
  }
}
