// What is in each editor, as [time, code] under the exercise's id. It is stored at every keystroke.
import { notify } from "./notices.js";

const PREFIX = "nbhelpers-answer:";
const unstored = {};

export function all() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const stored = ours.map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text)]);
    return { ...Object.fromEntries(stored), ...unstored };
  } catch {
    notify("not-kept");
    return unstored;
  }
}

export function keep(id, draft) {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(draft));
    delete unstored[id];
  } catch {
    unstored[id] = draft;
    notify("not-kept");
  }
}

export function whenAnotherTabKeeps(id, show) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === PREFIX + id && newValue) show(JSON.parse(newValue));
  });
}
