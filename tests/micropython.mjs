// Runs Python on the MicroPython that the site ships. Standard input is JSON: {loader, files, code}.
import { readFileSync } from "node:fs";
import { dirname } from "node:path/posix";

const { loader, files, code } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(loader);
const python = await loadMicroPython({ stdout: console.log, stderr: console.error });
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(dirname(`/${path}`));
  python.FS.writeFile(`/${path}`, text);
}
try {
  // One call a statement, because garbage is collected only between calls.
  for (const statement of code) python.runPython(statement);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
