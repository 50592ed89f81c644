// Bundles `src/beleaguered/web/` into `src/beleaguered/built/`: `top/` has the files at the top of the
// site, and `app/` those of one version. `site/files.py` adds the Python, and puts in for %APP%.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const web = fileURLToPath(new URL("src/beleaguered/web", import.meta.url));
const [app, top] = ["app", "top"].map((name) => join(web, "../built", name));

/** Each language's first words, by its code. English leads, as the default. */
async function languages() {
  const codes = new Set(["en", ...readdirSync(join(web, "languages")).sort()]);
  const wordsOf = async (code) =>
    (await import(pathToFileURL(join(web, "languages", code, "first.js")))).words;
  return Promise.all(
    [...codes].filter((code) => code[0] !== ".").map(async (code) => [code, await wordsOf(code)]),
  );
}

/** Gives the files that have to arrive before `main.js` can run. */
async function bundle(names) {
  const options = {
    absWorkingDir: web,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    tsconfigRaw: {}, // the same output with or without a checkout's tsconfig.json
    logLevel: "warning",
  };
  await build({ ...options, entryPoints: ["service-worker.js"], outdir: top });
  await build({ ...options, entryPoints: ["bridge/solver-worker.js"], outdir: app });
  const target = ["chrome111", "firefox121", "safari16.4"];
  await build({
    ...options,
    entryPoints: { styles: "styles/all.css" },
    outdir: app,
    target,
    external: ["*.ttf"],
  });
  const { metafile } = await build({
    ...options,
    entryPoints: ["main.js"],
    outdir: app,
    format: "esm",
    splitting: true,
    metafile: true,
    external: ["node:*", "fs", "path", "url"], // MicroPython's loader has parts for Node
    define: {
      LANGUAGES: JSON.stringify(names),
      process: "undefined", // which drops those parts
      // The loader refuses old browsers by name, and Chrome on an iPhone may call itself Safari 11.
      "navigator.userAgent": '""',
    },
  });
  const { imports } = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === "main.js");
  return imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path));
}

function writePage(words, modules) {
  const asText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const lines = words.map(
    ([code, say]) =>
      `<p lang="${code}">${asText(say.starting)} <small>${asText(say.startingAdvice)}</small></p>`,
  );
  const links = modules.map((name) => `<link rel="modulepreload" href="%APP%/${name}">`);
  const page = readFileSync(join(web, "index.html"), "utf8")
    .replace("<!-- %STARTING% -->", () => lines.join(""))
    .replace("<!-- %MODULES% -->", links.join(""));
  writeFileSync(join(top, "index.html"), page);
}

mkdirSync(app, { recursive: true });
for (const name of readdirSync(app)) if (name.endsWith(".js")) rmSync(join(app, name));
const words = await languages();
writePage(words, await bundle(Object.fromEntries(words.map(([code, say]) => [code, say.languageName]))));
for (const name of ["manifest.json", "licences.txt", "icon-192.png", "icon-512.png"])
  copyFileSync(join(web, name), join(top, name));
