// The files of storage/browser.py, in IndexedDB: read once at the start, written through.

const STORE = "files";
// The record that names the tab which opened the database last. Only that tab may write, so one
// that wakes after its lock was taken cannot overwrite newer games.
const WRITER = "writer";
const SUPERSEDED = "OpenInAnotherTab";
const FULL = "QuotaExceededError";

const settled = request => new Promise((done, failed) => {
  request.onsuccess = () => done(request.result);
  request.onerror = () => failed(request.error);
});

function connect() {
  const request = indexedDB.open("barnabasky", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
  return settled(request);
}

// If this fails, as it does when the storage is full, we go on under the last writer's name.
function becomeTheWriter(connection) {
  const transaction = connection.transaction(STORE, "readwrite", { durability: "relaxed" });
  transaction.objectStore(STORE).put({ name: WRITER, text: crypto.randomUUID(), stamp: 0 });
  return new Promise(ended => { transaction.oncomplete = transaction.onabort = ended; });
}

// Asks lost-storage.js for a reload, and hands it a half-made entry to carry over. Any other
// change is reported as not saved, and so must not turn up later.
function reportLoss(json) {
  const isEntry = Object.keys(JSON.parse(json)).every(name => name.startsWith("drafts/"));
  const losses = new BroadcastChannel(`barnabasky lost ${new URL(".", location).href}`);
  losses.postMessage(isEntry ? json : "{}");
}

// `makeRoom` gives up whatever else we keep, should a write not fit.
export async function openDatabase(makeRoom = async () => {}) {
  let connection = await connect();
  await becomeTheWriter(connection);
  const stored = await settled(connection.transaction(STORE).objectStore(STORE).getAll());
  const files = new Map(stored.map(file => [file.name, file]));
  const ourName = files.get(WRITER)?.text;
  // Each write gives its file a higher stamp, which serves as the time of modification.
  let lastStamp = stored.reduce((latest, file) => Math.max(latest, file.stamp), 0);

  const write = (changes, durable) => new Promise((done, failed) => {
    const durability = durable ? "strict" : "relaxed";
    const transaction = connection.transaction(STORE, "readwrite", { durability });
    transaction.oncomplete = done;
    transaction.onabort = () => failed(transaction.error);
    const store = transaction.objectStore(STORE);
    store.get(WRITER).onsuccess = ({ target: { result: writer } }) => {
      if (!writer || writer.text === ourName) return;
      failed(new DOMException("", SUPERSEDED));
      transaction.abort();
    };
    try {
      for (const file of changes) {
        if (file.text === null) store.delete(file.name);
        else store.put(file);
      }
    } catch (error) {
      failed(error);
      transaction.abort();
    }
  });

  // A phone may close the connection of a page that has slept, so we try once more on a new one.
  async function writeWithRetry(changes, durable) {
    try {
      await write(changes, durable);
    } catch (error) {
      if (error?.name === FULL) await makeRoom().catch(() => {});
      connection.close();
      connection = await connect();
      await write(changes, durable);
    }
  }

  return {
    read: name => files.get(name)?.text,

    stamps(prefix) {
      const matching = [...files.values()].filter(file => file.name.startsWith(prefix));
      const entries = matching.map(file => [file.name.slice(prefix.length), file.stamp]);
      return JSON.stringify(Object.fromEntries(entries));
    },

    // `json` maps names to texts, with null for a file to delete. Gives the name of the error, or
    // "" if all was written.
    async commit(json, durable) {
      const changes = [];
      for (const [name, text] of Object.entries(JSON.parse(json))) {
        lastStamp += 1;
        changes.push({ name, text, stamp: lastStamp });
      }
      try {
        await writeWithRetry(changes, durable);
      } catch (error) {
        if (![FULL, SUPERSEDED].includes(error?.name)) reportLoss(json);
        return error?.name || "AbortError";
      }
      for (const file of changes) {
        if (file.text === null) files.delete(file.name);
        else files.set(file.name, file);
      }
      return "";
    },
  };
}
