// Keeps the snapshot of Python's memory. The build puts BUILD above: a hash of all that goes into one.

const CACHE = `barnabasky snapshot ${new URL(".", location)}`;
const KEY = `snapshot?${BUILD}`;

// One wrong bit could be a wrong score, so the whole of it is checked.
const digestOf = async bytes => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();

export async function keepSnapshot(bytes) {
  const headers = { digest: await digestOf(bytes) };
  const cache = await caches.open(CACHE);
  await cache.put(KEY, new Response(bytes, { headers }));
}

export async function readSnapshot() {
  const kept = await caches.match(KEY, { cacheName: CACHE });
  if (!kept) throw new Error("There is no snapshot of this build.");
  const bytes = new Uint8Array(await kept.arrayBuffer());
  if (await digestOf(bytes) !== kept.headers.get("digest")) throw new Error("The snapshot is damaged.");
  return bytes;
}

// Deleting the whole cache would free no room while anything still refers to it, so we empty it.
export async function dropSnapshot() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) await cache.delete(request);
}
