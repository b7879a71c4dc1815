// Keeps every file of the app, so that it starts with no network.
// The build puts FILES above: {path: [sha256 in base64, bytes]}.

const CACHE = `barnabasky ${registration.scope}`;
const TAKE_OVER_DELAY_MS = 1000;

// A file's hash is part of its key in the cache. Two versions of the app thus share the files that
// are the same in both, and neither can be given a file of the other.
function keyOf(path) {
  const [hash] = FILES[path];
  return new URL(`${path}?${encodeURIComponent(hash)}`, registration.scope).href;
}

async function download(path) {
  const [hash] = FILES[path];
  // The integrity check keeps a half-uploaded site from being installed. Some hosts rewrite HTML,
  // so the page itself is not checked.
  const integrity = path === "index.html" ? "" : `sha256-${hash}`;
  const response = await fetch(keyOf(path), { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

// Some hosts name the wrong type, and a browser then refuses to run the file.
function rightType(path, sentType) {
  if (path.endsWith("js") && !sentType.includes("javascript")) return "text/javascript";
  if (path.endsWith(".wasm")) return "application/wasm";
  return sentType;
}

// Chromium caches compiled code only for a response that is kept as it came. So we copy one only
// if its type is wrong, or if it was redirected and therefore may not answer a navigation.
async function fitToKeep(path, response) {
  const sentType = response.headers.get("content-type") ?? "";
  const type = rightType(path, sentType);
  if (type === sentType && !response.redirected) return response;
  return new Response(await response.blob(), { headers: { "content-type": type } });
}

async function reportProgress(progress) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) page.postMessage(progress);
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const totalBytes = Object.values(FILES).reduce((sum, [, size]) => sum + size, 0);
  let keptBytes = 0;

  async function keep(path) {
    const [, size] = FILES[path];
    const alreadyKept = await cache.match(keyOf(path));
    if (!alreadyKept) {
      const response = await download(path);
      await cache.put(keyOf(path), await fitToKeep(path, response));
    }
    keptBytes += size;
    await reportProgress(keptBytes / totalBytes);
  }

  await Promise.all(Object.keys(FILES).map(keep));
}

async function dropOlderFiles() {
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    // A still newer version is filling the same cache, and will tidy it in its turn.
    if (registration.installing || registration.waiting) return;
    if (!current.has(request.url)) await cache.delete(request);
  }
}

async function activate() {
  await dropOlderFiles();
  await clients.claim();
}

// Chromium stalls a take-over if a request reaches the old worker as it stops, and the page that
// asks has yet to fetch its icons. We wait here and not in the page, because that page belongs to
// the older version.
async function takeOver() {
  await new Promise(resolve => setTimeout(resolve, TAKE_OVER_DELAY_MS));
  skipWaiting();
}

async function answer(request, path) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE });
  return kept ?? fetch(request);
}

oninstall = event => event.waitUntil(keepAll());
onactivate = event => event.waitUntil(activate());
// The request to take over comes from the page of the installed version, however old that is. If
// we expected certain words, a phone whose page sends others would never update. So every message
// is taken as that request, and no other kind of message may be added.
onmessage = event => event.waitUntil(takeOver());

onfetch = event => {
  const address = event.request.url.replace(/[?#].*$/, "");
  if (!address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length) || "index.html";
  // Some chat apps escape the # of a game's link. Before the install, 404.html mends that.
  if (path.startsWith("%23/")) event.respondWith(Response.redirect(address.replace("/%23/", "/#/")));
  if (Object.hasOwn(FILES, path)) event.respondWith(answer(event.request, path));
};
