// typeset.js FILE...: typeset the formulas in pages, so that reading them needs no script.
import { readFileSync, writeFileSync } from "node:fs";
import { typeset } from "../script/maths.js";

for (const file of process.argv.slice(2)) {
  writeFileSync(file, typeset(readFileSync(file, "utf8"), { throwOnError: true }));
}
