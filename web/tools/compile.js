// compile.js FOLDER alone|beside: compile its modules, to be used without or with their source.
import { loadPyodide } from "pyodide";

const [folder, use] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/files", folder);
const compiled = python.runPython(`
import compileall, py_compile
compileall.compile_dir(
    "/files", quiet=1, legacy=${use === "alone" ? "True" : "False"}, stripdir="/files",
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);
process.exitCode = compiled ? 0 : 1;
