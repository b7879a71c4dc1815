// Keeps the snapshot of Python's memory. The build puts BUILD above: a hash of all that goes into one.

const CACHE = `barnabasky snapshot ${new URL(".", location)}`;
const KEY = `snapshot?${BUILD}`;
const BLOCK_BYTES = 16384;

// One wrong bit could be a wrong score, so the whole of it is checked.
const digestOf = async bytes => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();

// Much of Python's memory is zeros, and reading them would take time at every start. So what we keep
// is a byte for each block that says whether it is in use, and then only the blocks that are.
function blocksOf(memory) {
  const blocks = [];
  for (let start = 0; start < memory.length; start += BLOCK_BYTES) {
    blocks.push(memory.subarray(start, start + BLOCK_BYTES));
  }
  return blocks;
}

async function withoutEmptyBlocks(memory) {
  const blocks = blocksOf(memory);
  const inUse = Uint8Array.from(blocks, block => block.some(byte => byte !== 0));
  const used = blocks.filter((block, index) => inUse[index]);
  return new Blob([inUse, ...used]).arrayBuffer();
}

async function fill(memory, kept) {
  const bytes = new Uint8Array(await kept.arrayBuffer());
  if (await digestOf(bytes) !== kept.headers.get("digest")) throw new Error("The snapshot is damaged.");
  const blocks = blocksOf(memory);
  const used = blocks.filter((block, index) => bytes[index]);
  let start = blocks.length;
  for (const block of used) {
    block.set(bytes.subarray(start, start + block.length));
    start += block.length;
  }
}

export async function keepSnapshot(memory) {
  const bytes = await withoutEmptyBlocks(memory);
  const headers = { digest: await digestOf(bytes), "memory-bytes": memory.length };
  const cache = await caches.open(CACHE);
  await cache.put(KEY, new Response(bytes, { headers }));
}

// Gives `memory` at once, and a promise that it has been `filled` with the snapshot.
export async function beginReadingSnapshot() {
  const kept = await caches.match(KEY, { cacheName: CACHE });
  if (!kept) throw new Error("There is no snapshot of this build.");
  const memory = new Uint8Array(Number(kept.headers.get("memory-bytes")));
  return { memory, filled: fill(memory, kept) };
}

// Deleting the whole cache would free no room while anything still refers to it, so we empty it.
export async function dropSnapshot() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) await cache.delete(request);
}
