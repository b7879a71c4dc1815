// The offline app's start: one tab only, installed for use with no network, then Python.
// A string that is thrown here names a message of hosts/page_words.py.

const SITE = new URL(".", location).href;
const NOTHING_TO_DOWNLOAD = 204;
const TAKE_OVER_WAIT_MS = 5000;

const failWith = message => () => { throw message; };
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

boot.runOffline = async () => {
  if (!isSecureContext) throw "insecure";
  await offerToLeaveChatBrowser();
  if (!canRunPyodide()) throw "tooOld";
  // If a new version takes over during the start, the page would mix the files of two versions.
  // So the start then begins again.
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  await becomeTheOnlyTab();
  await guardAgainstLostStorage();
  progress.show();
  await installOrUpdate();
  const { downloaded } = await beginDownload();
  link.greeting.site = SITE;
  watchStorage();
  quickStart.begin();
  // Python and the renderer each take seconds, so they start side by side, as their files arrive.
  const client = fletAdapter.startClient().then(() => progress.reach("clientDrawn"));
  const started = Promise.all([startPython(), client]);
  // A failed download fails them too, and it is the cause that we must name.
  started.catch(() => {});
  // The app shows only when all of it is kept, so an app that was once seen starts with no signal.
  await downloaded;
  await started;
  quickStart.finish();
  navigator.serviceWorker.oncontrollerchange = null;
};

// We must know before the download. The last two came with the browsers that Pyodide needs.
function canRunPyodide() {
  return navigator.locks && navigator.serviceWorker && window.DecompressionStream && [].toSorted;
}

async function installOrUpdate() {
  const registration = await navigator.serviceWorker.getRegistration().catch(failWith("blocked"));
  const isInstalled = registration?.active && registration.scope === SITE;
  if (!isInstalled) {
    await install();
  } else if (registration.waiting) {
    // A new version is ready. When it takes over, the page reloads. If it has not done so by the
    // end of the pause, the old version starts.
    registration.waiting.postMessage("take over");
    await pause(TAKE_OVER_WAIT_MS);
  } else {
    // Any new version downloads in the background, and waits for the next start.
    registration.update().catch(() => {});
  }
}

async function install() {
  const workers = navigator.serviceWorker;
  const reload = workers.oncontrollerchange;
  // This replaces the reload, because a first install has no older version to mix with.
  const takenOver = new Promise(resolve => { workers.oncontrollerchange = resolve; });
  const { installing } = await workers.register("service-worker.js").catch(failWith("notInstalled"));
  await new Promise((resolve, reject) => {
    takenOver.then(resolve);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") reject("notInstalled");
    });
  });
  workers.oncontrollerchange = reload;
}

// Has the service worker download whatever it lacks. From then on, a request for a file waits for
// that file's turn. `downloaded` is a promise of the end.
async function beginDownload() {
  const workers = navigator.serviceWorker;
  // A forced reload bypasses the service worker.
  if (!workers.controller) return {};
  const answer = await fetch("whole-app").catch(failWith("notInstalled"));
  if (answer.status === NOTHING_TO_DOWNLOAD) return {};
  progress.download(0);
  workers.onmessage = ({ data: share }) => progress.download(share);
  async function finish() {
    const outcome = await answer.text().catch(() => "");
    workers.onmessage = null;
    if (outcome !== "kept") throw "notInstalled";
    progress.download(1);
  }
  return { downloaded: finish() };
}

// Tells the app whether the browser has promised to keep the games. Firefox puts the request for
// that promise to the user, so we make it only once there is a game.
function watchStorage() {
  async function askAndReport(method) {
    let promised = false;
    try {
      promised = await navigator.storage?.[method]?.();
    } catch { /* Then there is no promise. */ }
    const atRisk = !promised;
    if (link.greeting.atRisk === atRisk) return;
    link.greeting.atRisk = atRisk;
    link.send("abilities", link.greeting);
  }

  const firstReport = askAndReport("persisted");
  link.on("stored", async hasGames => {
    if (!hasGames) return;
    await firstReport;
    if (link.greeting.atRisk) askAndReport("persist");
  });
  // Chromium gives an installed app the promise that it refused to a tab.
  addEventListener("appinstalled", () => askAndReport("persist"));
}

// Ends when the app has drawn its first screen.
async function startPython() {
  const worker = await fletAdapter.connectToWorker(quickStart.launchApp(), link);
  progress.reach("appImported");
  await new Promise((resolve, reject) => {
    worker.onerror = () => reject("failed");
    link.on("ready", resolve);
  });
}

// Gives the worker once it has done `task`; python.js says what each is.
async function launch(task) {
  const worker = new Worker("python.js", { type: "module", name: task });
  try {
    await new Promise((resolve, reject) => {
      worker.onerror = () => reject("failed");
      worker.onmessage = ({ data }) => {
        if (data.failure) reject(data.failure);
        else if (data.step) progress.reach(data.step);
        else resolve();
      };
    });
  } catch (failure) {
    worker.terminate();
    throw failure;
  }
  return worker;
}

// Python starts in a fraction of the time from a snapshot of its memory. That rests on a private
// API of Pyodide, so a snapshot is used only while every start from it is seen to finish: each
// start removes the note that the snapshot is sound, and puts it back at its end.
const quickStart = (() => {
  const NOTE = `barnabasky snapshot ${SITE}`;
  const SOUND = "sound";
  const PAUSE_BEFORE_PREPARING_MS = 3000;
  const FREE_BYTES_NEEDED = 200e6;
  let trusted = false;

  // Where local storage is blocked there is never a note, and every start is a slow one.
  function readNote() {
    try {
      return localStorage[NOTE];
    } catch {
      return "";
    }
  }

  function writeNote(value) {
    try {
      localStorage[NOTE] = value;
    } catch { /* See readNote. */ }
  }

  async function makeSnapshot() {
    const worker = await launch("snapshot");
    worker.terminate();
    writeNote(SOUND);
  }

  // precompile.js says why. It needs the network, so each start asks until it has been done.
  async function precompileClient() {
    const options = { cacheName: `barnabasky ${SITE}`, ignoreSearch: true };
    const isUncompiled = await caches.match("main.dart.js", options);
    if (isUncompiled) await navigator.serviceWorker.register("precompile.js", { scope: "compiled/" });
  }

  async function prepareLaterStarts() {
    await pause(PAUSE_BEFORE_PREPARING_MS);
    const estimate = await navigator.storage?.estimate?.();
    if (estimate && estimate.quota - estimate.usage < FREE_BYTES_NEEDED) return;
    // If either fails, later starts are only slower.
    if (!trusted) await makeSnapshot().catch(() => {});
    await precompileClient();
  }

  function begin() {
    trusted = readNote() === SOUND;
    writeNote("");
  }

  async function launchApp() {
    if (trusted) {
      try {
        return await launch("restore");
      } catch {
        trusted = false;
      }
    }
    return launch("afresh");
  }

  function finish() {
    if (trusted) writeNote(SOUND);
    prepareLaterStarts().catch(() => {});
  }

  return { begin, launchApp, finish };
})();
