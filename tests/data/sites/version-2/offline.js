// The offline app's start: one tab only, installed for use with no network, then Python.

boot.runOffline = async () => {
  if (!isSecureContext) throw "insecure";
  // The last two came with the versions that Pyodide needs, which we must know before the download.
  if (!navigator.locks || !navigator.serviceWorker || !window.DecompressionStream || ![].toSorted) throw "tooOld";
  // Whenever a new version takes over, the start begins again: it must not mix the files of two.
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  await becomeTheOnlyTab();
  await install();
  link.greeting.site = new URL(".", location).href;
  watchStorage();
  boot.say("starting", 0.3);
  // Python and the renderer each take seconds, so they start side by side.
  await quickStart.around(fromSnapshot => Promise.all([startPython(fromSnapshot), boot.startClient()]));
  navigator.serviceWorker.oncontrollerchange = null;
};

// Two tabs would each hold their own copy of the games, and overwrite each other's.
async function becomeTheOnlyTab() {
  const tabs = new BroadcastChannel(`barnabasky ${new URL(".", location)}`);
  const isGame = hash => typeof hash === "string" && hash.startsWith("#/add/");
  function giveWay() {
    if (isGame(location.hash)) tabs.postMessage(location.hash);
    boot.say(isGame(location.hash) ? "passedOn" : "elsewhere");
    onhashchange = giveWay;
  }
  const waiting = setTimeout(giveWay, 700);
  await new Promise((granted, refused) => {
    const holdForever = () => new Promise(() => granted());
    navigator.locks.request("barnabasky", holdForever).catch(() => refused("blocked"));
  }).finally(() => clearTimeout(waiting));
  onhashchange = null;
  tabs.onmessage = ({ data }) => { if (isGame(data)) location.hash = data; };
}

async function install() {
  const workers = navigator.serviceWorker;
  const known = await workers.getRegistration().catch(() => { throw "blocked"; });
  if (known?.active && known.scope === new URL(".", location).href) {
    // A new version downloads in the background and waits; it takes over here, at a start.
    if (!known.waiting) return void known.update().catch(() => {});
    known.waiting.postMessage("take over");
    // If it has not done so by then, the old version starts.
    return new Promise(done => setTimeout(done, 5000));
  }
  // This replaces the reload: a first install has no older version to mix with.
  const takenOver = new Promise(done => { workers.oncontrollerchange = done; });
  boot.say("downloading", 0);
  workers.onmessage = ({ data }) => boot.say("downloading", data);
  const { installing } = await workers.register("service-worker.js").catch(() => { throw "notInstalled"; });
  await new Promise((done, failed) => {
    takenOver.then(done);
    installing?.addEventListener("statechange", () => installing.state === "redundant" && failed("notInstalled"));
  });
  workers.onmessage = null;
}

// Firefox puts the question to the user, so we ask for the promise only once there is a game.
function watchStorage() {
  function report(promised) {
    if (link.greeting.atRisk === !promised) return;
    link.greeting.atRisk = !promised;
    link.send("abilities", link.greeting);
  }
  const ask = question => (navigator.storage?.[question]?.() ?? Promise.resolve(false)).then(report, () => report(false));
  const known = ask("persisted");
  link.on("stored", stored => stored && known.then(() => link.greeting.atRisk && ask("persist")));
}

// Flet's client talks to Python through the three js… functions below.
async function startPython(fromSnapshot) {
  let toClient, registered = false;
  const running = fromSnapshot ? launch("restore").catch(() => { quickStart.distrust(); return launch("afresh"); }) : launch("afresh");
  const transmit = packet => worker.postMessage(packet, [packet.buffer]);
  globalThis.jsConnect = (appId, args, onMessage) => { toClient = onMessage; return running.then(() => {}); };
  globalThis.jsSend = async (appId, packet) => {
    transmit(packet);
    if (!registered) link.open(transmit);
    registered = true;
  };
  globalThis.jsDisconnect = async () => {};
  const worker = await running;
  return new Promise((answered, failed) => {
    worker.onerror = () => failed("failed");
    worker.onmessage = ({ data }) => { if (!link.receive(data)) toClient(data); };
    link.on("ready", answered);
  });
}

// Gives the worker once it has done `task`; python.js says what each is.
function launch(task) {
  const worker = new Worker("python.js", { type: "module", name: task });
  return new Promise((done, failed) => {
    worker.onerror = () => failed("failed");
    worker.onmessage = ({ data }) => {
      if (data.failure) failed(data.failure);
      else if (data.done < 1) boot.say("starting", data.done);
      else done(worker);
    };
  }).catch(failure => {
    worker.terminate();
    throw failure;
  });
}

// Python starts in a fraction of the time from a snapshot of its memory. That rests on a private
// API of Pyodide, so a snapshot is used only while every start from it is seen to finish.
const quickStart = (() => {
  const NOTE = `barnabasky snapshot ${new URL(".", location)}`, PAUSE_MS = 3000;
  let trusted = false;
  const note = value => { try { localStorage[NOTE] = value; } catch (blocked) { /* Slow starts, then. */ } };

  async function make() {
    const { quota, usage } = await navigator.storage?.estimate?.() ?? {};
    if (quota - usage < 200e6) return;
    (await launch("snapshot")).terminate();
    note("sound");
  }

  return {
    distrust: () => { trusted = false; },
    async around(start) {
      try { trusted = localStorage[NOTE] === "sound"; } catch (blocked) { /* As above. */ }
      note("");
      await start(trusted);
      if (trusted) note("sound");
      else setTimeout(() => make().catch(() => {}), PAUSE_MS);
    },
  };
})();
