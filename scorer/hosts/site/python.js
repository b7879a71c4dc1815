// The worker that runs the app's Python.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { openDatabase } from "./database.js";

// Flet's Python side fills this in with `start_connection` and `send`.
const fletJs = { documentUrl: location.href };
onmessage = ({ data }) => fletJs.send(data);

function toPage(message) {
  const bytes = message.toJs();
  postMessage(bytes, [bytes.buffer]);
}

async function run() {
  const [pyodide, archive, database] = await Promise.all([
    loadPyodide(),
    fetch("app.zip").then(response => response.arrayBuffer()),
    openDatabase().catch(() => { throw "blocked"; }),
  ]);
  postMessage({ done: 0.7 });
  pyodide.registerJsModule("flet_js", fletJs);
  pyodide.registerJsModule("database", database);
  pyodide.unpackArchive(archive, "zip", { extractDir: "/app" });
  await pyodide.runPythonAsync("import sys; sys.path.insert(0, '/app'); import main");
  await fletJs.start_connection(toPage);
  postMessage({ done: 1 });
}

run().catch(error => {
  console.error(error);
  postMessage({ failure: typeof error === "string" ? error : "failed" });
});
