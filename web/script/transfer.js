// Save the progress file, and merge one in.
import * as drafts from "./drafts.js";
import { ask } from "./python.js";

export async function save() {
  const text = await ask("export", { drafts: drafts.all() });
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: SETTINGS.progressFile }).click();
}

export async function merge({ target }) {
  const [file] = target.files;
  const merged = file && (await ask("merge", { file, drafts: drafts.all() }));
  target.value = "";
  if (!merged) return;
  for (const [id, draft] of Object.entries(merged.drafts)) drafts.keep(id, draft);
  document.getElementById("merged").textContent = merged.message;
}
