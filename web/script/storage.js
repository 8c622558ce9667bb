// Keep Python's progress file in IndexedDB. A transaction spans each request, so tabs take turns.
const STORE = "files";

const database = new Promise((resolve) => {
  const opening = indexedDB.open("nbhelpers", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve(null);
}).catch(() => null);

// Once a write has failed, the file in memory is ahead of the stored one, and must not be set back.
let isKept = true;

// Call `work` once, and give its result with whether the file was changed, and whether it is kept.
// If it is not, the page holds its text as `unkept`, in case this worker has to be replaced.
export async function withProgress(files, unkept, work) {
  const name = SETTINGS.progressFile;
  const read = () =>
    files.analyzePath(name).exists ? files.readFile(name, { encoding: "utf8" }) : "";
  let outcome;
  const run = () => {
    const before = read();
    outcome = { ...work(), isChanged: read() !== before };
  };

  if (unkept && !read()) {
    files.writeFile(name, unkept);
    isKept = false;
  }
  if (isKept) {
    const opened = await database;
    isKept = await new Promise((resolve) => {
      const transaction = opened.transaction(STORE, "readwrite");
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      const store = transaction.objectStore(STORE);
      store.get(name).onsuccess = ({ target }) => {
        if (target.result) files.writeFile(name, target.result);
        run();
        if (outcome.isChanged) store.put(read(), name);
      };
    }).catch(() => false);
  }
  if (!outcome) run();
  return { ...outcome, isKept, unkept: isKept ? "" : read() };
}
