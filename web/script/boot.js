// Start Pyodide with the course in it. `address` says where each file of web/runtime.py is.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };

const bytesOf = async (response) => new Uint8Array(await (await response).arrayBuffer());

async function unpacked(response) {
  const wasm = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return new Response(wasm, { headers });
}

export async function boot(address) {
  const archives = ["libraries.zip", "course.zip"].map((name) => bytesOf(load(address(name))));
  const wasm = unpacked(load(address("interpreter.bin")));
  // Pyodide has no option for where its interpreter comes from.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (url, ...rest) => (/\.wasm$/.test(url) ? wasm : plainFetch(url, ...rest));
  const starting = loadPyodide({
    indexURL: "./",
    createPyodideModule,
    stdLibURL: address("standard.zip"),
    lockFileContents: { info: lock.info, packages: {} },
  });
  const [python, , ...packages] = await Promise.all([starting, wasm, ...archives]);
  for (const bytes of packages) {
    python.unpackArchive(bytes, "zip", {
      extractDir: python.runPython("import site; site.getsitepackages()[0]"),
    });
  }
  return python;
}

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}
