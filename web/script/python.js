// The page's side of the worker. It starts at the first request, and again after it has been lost.
import { notify } from "./notices.js";
import { update } from "./widgets.js";

// The checker stops code after 10 seconds, but not in the middle of one step such as 9**9**9.
const PATIENCE = 25_000;

// "update" when widgets change, "progress" when that changes in any tab, and "restart".
export const events = new EventTarget();
const otherTabs = new BroadcastChannel("nbhelpers");
otherTabs.onmessage = () => worker && events.dispatchEvent(new Event("progress"));

let worker;
let waiting = [];
let watchdog;
let unkept; // see storage.js

// Resolves with the result, or with null if Python could not give one. The learner has been told why.
export function ask(action, request, onSearch) {
  worker ??= start();
  worker.postMessage({ action, unkept, ...request });
  return new Promise((resolve) => waiting.push({ resolve, onSearch }));
}

function start() {
  const address = new URL(`worker.js?v=${SETTINGS.versions.script}`, import.meta.url);
  const started = new Worker(address, { type: "module" });
  const maths = import("./maths.js");
  notify("starting");
  started.onerror = () => stop("unavailable");
  started.onmessage = async ({ data }) => {
    const { typeset } = await maths.catch(() => ({ typeset: String }));
    if (started === worker) receive(data, typeset);
  };
  return started;
}

function receive(message, typeset) {
  if (message.isUnavailable) return stop("unavailable");
  if (message.isBroken) return stop("stopped");
  if (message.isSearching) return waiting[0].onSearch?.();
  if (message.isDownloading) return clearTimeout(watchdog);
  if (message.isRunning) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop("stopped"), PATIENCE);
    return;
  }
  update(message.changes, typeset);
  events.dispatchEvent(new Event("update"));
  if (!message.isAnswer) return;
  clearTimeout(watchdog);
  for (const name of ["starting", "unavailable"]) notify(name, false);
  if (!message.isKept) notify("not-kept");
  unkept = message.unkept;
  waiting.shift().resolve(message.result);
  if (message.isChanged) {
    events.dispatchEvent(new Event("progress"));
    otherTabs.postMessage("progress");
  }
}

function stop(reason) {
  clearTimeout(watchdog);
  worker.terminate();
  worker = undefined;
  notify("starting", false);
  notify(reason);
  for (const { resolve } of waiting) resolve(null);
  waiting = [];
  events.dispatchEvent(new Event("restart"));
}
