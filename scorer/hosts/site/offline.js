// The offline app's start: one tab only, installed for use with no network, then Python.

boot.runOffline = async () => {
  if (!isSecureContext) throw "insecure";
  if (!navigator.locks || !navigator.serviceWorker) throw "tooOld";
  await becomeTheOnlyTab();
  await install();
  navigator.storage?.persist?.().catch(() => {});
  boot.say("starting", 0.3);
  // Python and the renderer each take seconds, so they start side by side.
  await Promise.all([startPython(), boot.startClient()]);
};

// Two tabs would each hold their own copy of the games, and overwrite each other's.
function becomeTheOnlyTab() {
  const waiting = setTimeout(() => boot.say("elsewhere"), 700);
  return new Promise((granted, refused) => {
    const holdForever = () => new Promise(() => granted());
    navigator.locks.request("barnabasky", holdForever).catch(() => refused("blocked"));
  }).finally(() => clearTimeout(waiting));
}

async function install() {
  const workers = navigator.serviceWorker;
  const takenOver = new Promise(done => workers.addEventListener("controllerchange", done));
  const known = await workers.getRegistration().catch(() => { throw "blocked"; });
  if (known?.active && known.scope === new URL(".", location).href) {
    // A new version downloads in the background and waits; it takes over here, at a start.
    if (!known.waiting) return void known.update().catch(() => {});
    known.waiting.postMessage("take over");
    await Promise.race([takenOver, new Promise(done => setTimeout(done, 3000))]);
    if (known.waiting) return;
    location.reload();
    return new Promise(() => {});
  }
  boot.say("downloading", 0);
  workers.onmessage = ({ data }) => boot.say("downloading", data);
  const { installing } = await workers.register("service-worker.js").catch(() => { throw "notInstalled"; });
  await new Promise((done, failed) => {
    takenOver.then(done);
    installing?.addEventListener("statechange", () => installing.state === "redundant" && failed("notInstalled"));
  });
  workers.onmessage = null;
}

// Flet's client talks to Python through the three js… functions below.
function startPython() {
  const worker = new Worker("python.js", { type: "module" });
  let toClient, ready;
  const pythonReady = new Promise(done => { ready = done; });
  globalThis.jsConnect = (appId, args, onMessage) => { toClient = onMessage; return pythonReady; };
  const transmit = packet => worker.postMessage(packet, [packet.buffer]);
  let registered = false;
  globalThis.jsSend = async (appId, packet) => {
    transmit(packet);
    if (!registered) link.open(transmit);
    registered = true;
  };
  globalThis.jsDisconnect = async () => {};
  return new Promise((answered, failed) => {
    worker.onerror = () => failed("failed");
    worker.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) { if (!link.receive(data)) toClient(data); answered(); }
      else if (data.failure) failed(data.failure);
      else if (data.done < 1) boot.say("starting", data.done);
      else ready();
    };
  });
}
