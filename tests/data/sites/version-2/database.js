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
  let clock = stored.reduce((latest, file) => Math.max(latest, file.stamp), 0);

  const write = (changes, durable) => new Promise((done, failed) => {
    const transaction = connection.transaction(STORE, "readwrite", { durability: durable ? "strict" : "relaxed" });
    transaction.oncomplete = done;
    transaction.onabort = () => failed(transaction.error);
    const store = transaction.objectStore(STORE);
    try {
      for (const file of changes) file.text === null ? store.delete(file.name) : store.put(file);
    } catch (error) {
      failed(error);
      transaction.abort();
    }
  });

  return {
    read: name => files.get(name)?.text,

    stamps: prefix => JSON.stringify(Object.fromEntries(
      [...files.values()]
        .filter(file => file.name.startsWith(prefix))
        .map(file => [file.name.slice(prefix.length), file.stamp]))),

    async commit(json, durable) {
      const changes = Object.entries(JSON.parse(json)).map(([name, text]) => ({ name, text, stamp: ++clock }));
      try {
        // A phone may close the connection of a page that has slept, so try once more on a new one.
        await write(changes, durable).catch(async error => {
          if (error?.name === "QuotaExceededError") await makeRoom().catch(() => {});
          connection.close();
          connection = await connect();
          await write(changes, durable);
        });
      } catch (error) {
        return error?.name || "AbortError";
      }
      for (const file of changes) file.text === null ? files.delete(file.name) : files.set(file.name, file);
      return "";
    },
  };
}
