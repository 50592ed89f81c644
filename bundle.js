// Bundles `src/beleaguered/web/` into `src/beleaguered/built/`: `top/` has the files at the top of the
// site, `app/` those of one version, and `bundled.json` what `site/` needs to write the pages.

import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const web = fileURLToPath(new URL("src/beleaguered/web", import.meta.url));
const [app, top] = ["app", "top"].map((name) => join(web, "../built", name));

/** Each language's first words and its article, by its code. English leads, as the default. */
async function readLanguages() {
  const read = (code, name) => import(pathToFileURL(join(web, "languages", code, name)));
  const languages = {};
  for (const code of ["en", ...readdirSync(join(web, "languages")).sort()])
    if (code[0] !== ".")
      languages[code] = { ...(await read(code, "first.js")), ...(await read(code, "article.js")) };
  return languages;
}

/** Gives what each script has become, by its path. */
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
  // In ASCII, since it is read in the encoding of the page that uses it.
  await build({ ...options, entryPoints: ["embed.js"], outdir: top, charset: "ascii" });
  await build({ ...options, entryPoints: ["bridge/*-worker.js"], outdir: app });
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
  const outputs = Object.entries(metafile.outputs);
  return new Map(outputs.map(([path, { entryPoint, imports }]) => [entryPoint, { path, imports }]));
}

mkdirSync(app, { recursive: true });
for (const name of readdirSync(app)) if (name.endsWith(".js")) rmSync(join(app, name));
const languages = await readLanguages();
const names = Object.entries(languages).map(([code, { words }]) => [code, words.languageName]);
const made = await bundle(Object.fromEntries(names));
for (const code in languages) languages[code].module = basename(made.get(`languages/${code}/first.js`).path);
const first = made.get("main.js").imports.filter(({ kind }) => kind === "import-statement");
const modules = first.map(({ path }) => basename(path));
writeFileSync(join(app, "../bundled.json"), JSON.stringify({ modules, languages }));
for (const name of ["licences.txt", "icon-192.png", "icon-512.png"])
  copyFileSync(join(web, name), join(top, name));
