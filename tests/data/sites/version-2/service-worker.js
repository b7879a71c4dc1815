// Keeps every file of the app, so that it starts with no network.
// The build puts FILES above: {path: [sha256 in base64, bytes]}.

const CACHE = `barnabasky ${registration.scope}`;
// The hash is part of the key: two versions share what is the same, and never mix what is not.
const keyOf = path => new URL(`${path}?${encodeURIComponent(FILES[path][0])}`, registration.scope).href;

async function keepAll() {
  const cache = await caches.open(CACHE);
  const total = Object.values(FILES).reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  await Promise.all(Object.entries(FILES).map(async ([path, [hash, size]]) => {
    if (!await cache.match(keyOf(path))) {
      // The check fails a half-uploaded site. Some hosts rewrite HTML, so the page is spared it.
      const integrity = path === "index.html" ? "" : `sha256-${hash}`;
      const response = await fetch(keyOf(path), { cache: "no-cache", integrity });
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      const sent = response.headers.get("content-type") ?? "";
      const type = path.endsWith("js") && !sent.includes("javascript") ? "text/javascript"
        : path.endsWith(".wasm") ? "application/wasm" : sent;
      // Chromium keeps compiled code only beside a response as it came. But a redirected one may
      // not answer a navigation, and some hosts name the wrong type.
      const usable = type === sent && !response.redirected;
      await cache.put(keyOf(path), usable ? response : new Response(await response.blob(), { headers: { "content-type": type } }));
    }
    done += size;
    for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage(done / total);
  }));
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

oninstall = event => event.waitUntil(keepAll());
onactivate = event => event.waitUntil(dropOlderFiles().then(() => clients.claim()));
// Chromium stalls a take-over if a request reaches the old worker as it stops, and the page that
// asks has yet to fetch its icons. The pause is here, where the pages of older versions get it too.
onmessage = event => event.waitUntil(new Promise(quiet => setTimeout(quiet, 1000)).then(() => { skipWaiting(); }));

onfetch = event => {
  const address = event.request.url.replace(/[?#].*$/, "");
  if (!address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length) || "index.html";
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(caches.match(keyOf(path), { cacheName: CACHE }).then(kept => kept || fetch(event.request)));
  }
};
