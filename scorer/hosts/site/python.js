// The worker that runs Python. Its name is its task: to run the app, "afresh" or from the snapshot
// ("restore"), or to make that "snapshot". The one that makes it never opens the games.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import "./flet-adapter.js";
import { openDatabase } from "./database.js";
import { beginReadingSnapshot, dropSnapshot, keepSnapshot } from "./snapshot.js";

const NEWLINE = 10;
const PREPARE_IMPORTS = `
import sys
sys.dont_write_bytecode = True
if "/app" not in sys.path:
    sys.path.insert(0, "/app")
`;

// Pyodide needs only the snapshot's size until its own code is ready, so both load side by side.
async function restore() {
  const { memory, filled } = await beginReadingSnapshot();
  async function createPyodideModule(settings) {
    const { default: createModule } = await import("./pyodide/pyodide.asm.mjs");
    const [module] = await Promise.all([createModule(settings), filled]);
    // Pyodide does not make room for a snapshot that is larger than its first memory.
    module.growMemory(memory.length);
    return module;
  }
  return loadPyodide({ _loadSnapshot: memory, createPyodideModule });
}

async function fetchPack() {
  const response = await fetch("app.pack");
  const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

// A snapshot holds no files, so every start writes them, and Python would need half a second to
// unpack a zip. Our pack is one line that lists [path, size], and then the files one after another.
function unpack(pack, fileSystem) {
  let start = pack.indexOf(NEWLINE) + 1;
  const contents = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  const foldersMade = new Set();
  for (const [name, size] of contents) {
    const path = `/app/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!foldersMade.has(folder)) fileSystem.mkdirTree(folder);
    foldersMade.add(folder);
    fileSystem.writeFile(path, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

// `loading` is a promise of Pyodide. Gives it once the app can be imported.
async function withApp(loading) {
  const [pyodide, pack] = await Promise.all([loading, fetchPack()]);
  unpack(pack, pyodide.FS);
  pyodide.runPython(PREPARE_IMPORTS);
  return pyodide;
}

async function runApp(loading) {
  const [pyodide, database] = await Promise.all([
    withApp(loading),
    openDatabase(dropSnapshot).catch(() => { throw "blocked"; }),
  ]);
  postMessage({ step: "pythonLoaded" });
  pyodide.registerJsModule("database", database);
  await fletAdapter.connectToPage(pyodide, () => pyodide.runPythonAsync("import main"));
}

async function makeSnapshot() {
  await dropSnapshot();
  const pyodide = await withApp(loadPyodide({ _makeSnapshot: true }));
  pyodide.runPython("import scorer.hosts.offline; scorer.hosts.offline.prepare_snapshot()");
  await keepSnapshot(pyodide.makeMemorySnapshot());
}

// A string that was thrown names a message of hosts/page_words.py.
function reportFailure(error) {
  console.error(error);
  postMessage({ failure: typeof error === "string" ? error : "failed" });
}

const TASKS = {
  afresh: () => runApp(loadPyodide()),
  restore: () => runApp(restore()),
  snapshot: makeSnapshot,
};

const task = TASKS[self.name];
task().then(() => postMessage({ done: true }), reportFailure);
