// Start Pyodide with the course in it. `address` says where each file of web/runtime.py is.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

async function unpacked(response) {
  const wasm = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

export async function boot(address) {
  const [wasm, standard, ...packages] = await Promise.all([
    unpacked(load(address("interpreter.bin"))),
    ...["standard.zip", "libraries.zip", "course.zip"].map((name) => load(address(name))),
  ]);
  // Pyodide has no option for where its interpreter comes from, so its requests end here.
  globalThis.fetch = async (url) => (/\.wasm$/.test(url) ? wasm : standard);
  const lockFileContents = { info: lock.info, packages: {} };
  const [python, ...archives] = await Promise.all([
    loadPyodide({ indexURL: "./", createPyodideModule, lockFileContents }),
    ...packages.map(bytesOf),
  ]);
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir });
  return python;
}

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}
