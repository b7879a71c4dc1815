// The files of storage/browser.py, in IndexedDB: read once at the start, written through.

const STORE = "files";

const settled = request => new Promise((done, failed) => {
  request.onsuccess = () => done(request.result);
  request.onerror = () => failed(request.error);
});

function connect() {
  const request = indexedDB.open("barnabasky", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
  return settled(request);
}

// `makeRoom` gives up whatever else we keep, should a write not fit.
export async function openDatabase(makeRoom = async () => {}) {
  let connection = await connect();
  const stored = await settled(connection.transaction(STORE).objectStore(STORE).getAll());
  const files = new Map(stored.map(file => [file.name, file]));
  // Each write gives its file a higher stamp, which serves as the time of modification.
  let lastStamp = stored.reduce((latest, file) => Math.max(latest, file.stamp), 0);

  const write = (changes, durable) => new Promise((done, failed) => {
    const durability = durable ? "strict" : "relaxed";
    const transaction = connection.transaction(STORE, "readwrite", { durability });
    transaction.oncomplete = done;
    transaction.onabort = () => failed(transaction.error);
    const store = transaction.objectStore(STORE);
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
      if (error?.name === "QuotaExceededError") await makeRoom().catch(() => {});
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
