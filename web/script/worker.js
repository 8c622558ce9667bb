// Python, off the page's thread. It answers requests one at a time, in order.
import { boot } from "./boot.js";
import { withProgress } from "./storage.js";

const TICK = 250; // milliseconds between looks at what Python's own timers have changed
const PATIENCE = 120_000; // with the download of one data file
const UPLOAD = "/tmp/upload";

const address = (folder, name) =>
  new URL(`../${folder}/${name}?v=${SETTINGS.versions[name]}`, location).href;

// Python cannot wait for a promise in the middle of a check. It gets nothing if there is no such file.
function fetchData(name) {
  try {
    if (name in SETTINGS.versions) {
      postMessage({ isDownloading: true });
      const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
      request.open("GET", address("data", name), false);
      request.timeout = PATIENCE;
      request.send();
      if (request.status === 200) return new Uint8Array(request.response);
    }
  } catch (error) {
    console.error(error);
  } finally {
    postMessage({ isRunning: true });
  }
  return new Uint8Array();
}

const started = boot((name) => address("python", name)).then((python) => {
  python.registerJsModule("worker", { fetchData });
  const page = python.pyimport("web.browser.page");
  const { listeners } = python.pyimport("nbhelpers.practice.slips.repair");
  listeners.append(() => postMessage({ isSearching: true }));
  const respond = (...request) => {
    try {
      return JSON.parse(page.respond(JSON.stringify(request)));
    } catch (error) {
      console.error(error);
      return { isBroken: true };
    }
  };
  setInterval(() => enqueue({ action: "wait" }), TICK);
  return { files: python.FS, respond };
});

async function serve({ action, file, unkept, ...request }) {
  const { files, respond } = await started;
  if (action === "wait") {
    const reply = respond(action, {});
    if (reply.changes?.length) postMessage(reply);
    return;
  }
  if (file) {
    files.writeFile(
      UPLOAD,
      new Uint8Array(await file.slice(0, SETTINGS.mostBytes + 1).arrayBuffer()),
    );
    Object.assign(request, { path: UPLOAD, name: file.name });
  }
  const reply = await withProgress(files, unkept, () => {
    postMessage({ isRunning: true });
    return respond(action, request);
  });
  postMessage({ ...reply, isAnswer: true });
}

let queue = Promise.resolve();

function enqueue(request) {
  queue = queue
    .then(() => serve(request))
    .catch((error) => {
      console.error(error);
      postMessage({ isUnavailable: true });
    });
}

self.onmessage = ({ data }) => enqueue(data);
enqueue({ action: "wait" }); // so that a failure to start is reported, whenever it comes
