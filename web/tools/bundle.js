// bundle.js FOLDER SETTINGS: write the script and the styles. The script sees the JSON as SETTINGS.
import { build } from "esbuild";

const [outdir, settings] = process.argv.slice(2);
const shared = { outdir, bundle: true, minify: true, format: "esm", logLevel: "error" };
const define = { SETTINGS: settings };

await build({ ...shared, define, entryPoints: ["script/page.js"], splitting: true });
await build({ ...shared, define, entryPoints: ["script/worker.js"], external: ["node:*", "ws"] });
await build({
  ...shared,
  entryPoints: ["style.css"],
  loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
});
