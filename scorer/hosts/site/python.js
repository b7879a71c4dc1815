// The worker that runs Python. Its name is its task: to run the app, "afresh" or from the snapshot
// ("restore"), or to make that "snapshot". The one that makes it never opens the games.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { openDatabase } from "./database.js";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

// Flet's Python side fills this in with `start_connection` and `send`.
const fletJs = { documentUrl: location.href };
onmessage = ({ data }) => fletJs.send(data);

function toPage(message) {
  const bytes = message.toJs();
  postMessage(bytes, [bytes.buffer]);
}

function restore() {
  const snapshot = readSnapshot();
  // Pyodide does not make room for a snapshot that is larger than its first memory.
  async function createPyodideModule(settings) {
    const module = await (await import("./pyodide/pyodide.asm.mjs")).default(settings);
    module.growMemory((await snapshot).length);
    return module;
  }
  return loadPyodide({ _loadSnapshot: snapshot, createPyodideModule });
}

// The build packs the app as a line that lists [path, size], then the files one after another.
// No file is in a snapshot, and Python would need half a second to unpack a zip at each start.
async function withApp(loading) {
  const unpacked = fetch("app.pack")
    .then(response => new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  const [pyodide, buffer] = await Promise.all([loading, unpacked]);
  const bytes = new Uint8Array(buffer), folders = new Set();
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `/app/${name}`, folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    pyodide.FS.writeFile(path, bytes.subarray(at, at += size), { canOwn: true });
  }
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; '/app' in sys.path or sys.path.insert(0, '/app')");
  return pyodide;
}

async function runApp(loading) {
  const [pyodide, database] = await Promise.all([
    withApp(loading),
    openDatabase(dropSnapshot).catch(() => { throw "blocked"; }),
  ]);
  postMessage({ done: 0.7 });
  pyodide.registerJsModule("flet_js", fletJs);
  pyodide.registerJsModule("database", database);
  await pyodide.runPythonAsync("import main");
  await fletJs.start_connection(toPage);
}

async function makeSnapshot() {
  await dropSnapshot();
  const pyodide = await withApp(loadPyodide({ _makeSnapshot: true }));
  pyodide.runPython("import scorer.hosts.offline; scorer.hosts.offline.prepare_snapshot()");
  await keepSnapshot(pyodide.makeMemorySnapshot());
}

const TASKS = { afresh: () => runApp(loadPyodide()), restore: () => runApp(restore()), snapshot: makeSnapshot };

TASKS[name]().then(() => postMessage({ done: 1 }), error => {
  console.error(error);
  postMessage({ failure: typeof error === "string" ? error : "failed" });
});
