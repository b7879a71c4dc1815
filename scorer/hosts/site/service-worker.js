// Keeps every file of the app, so that it starts with no network.
// The build puts FILES above: {path: [sha256 in base64, bytes]}.

const CACHE = `barnabasky ${registration.scope}`;
// precompile.js moves the largest script here.
const COMPILED_CACHE = `barnabasky compiled ${registration.scope}`;
const TAKE_OVER_DELAY_MS = 1000;
const PAGE = "index.html";
// The page asks for this address to have every file kept.
const WHOLE_APP = "whole-app";
const NOTHING_TO_DOWNLOAD = 204;
// Files download in stages, in the order of need, so that each part of the app starts while the
// next one arrives. Python takes longest to start. A file goes in the first stage that it fits.
const STAGES = [
  /^(?!main\.dart\.js)[^/]+\.m?js$|^pyodide\/|^icons\/icon-192|^favicon|^manifest/,
  /^app\.pack$/,
  /^main\.dart\.js$/,
  /^canvaskit\//,
  /./,
];

// A file's hash is part of its key in the cache. Two versions of the app thus share the files that
// are the same in both, and neither can be given a file of the other.
function keyOf(path) {
  const [hash] = FILES[path];
  return new URL(`${path}?${encodeURIComponent(hash)}`, registration.scope).href;
}

async function findKept(path) {
  const findIn = cacheName => caches.match(keyOf(path), { cacheName });
  return await findIn(CACHE) ?? findIn(COMPILED_CACHE);
}

// Reads a copy of the response as it arrives. The `integrity` option of `fetch` would make the same
// check, but it reports nothing until the whole file is there.
async function hasRightHash(path, response, countBytes) {
  const reader = response.clone().body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    countBytes(read.value.length);
  }
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(chunks).arrayBuffer());
  const [hash] = FILES[path];
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
}

// On a first visit the page has loaded its own scripts already, and the browser may still have them.
function findInBrowserCache(path) {
  const [hash] = FILES[path];
  const options = { cache: "only-if-cached", mode: "same-origin", integrity: `sha256-${hash}` };
  return fetch(path, options).catch(() => null);
}

async function download(path, countBytes = () => {}) {
  const response = await fetch(keyOf(path), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // The check keeps out the files of a half-uploaded site and of another version. Some hosts
  // rewrite HTML, so the page itself need not pass it.
  const isRight = await hasRightHash(path, response, countBytes);
  if (!isRight && path !== PAGE) throw new Error(`${path} is of another version.`);
  return fitToKeep(path, response);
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

async function keep(path, countBytes) {
  if (await findKept(path)) return;
  const cached = await findInBrowserCache(path);
  const response = cached?.ok ? await fitToKeep(path, cached) : await download(path, countBytes);
  const cache = await caches.open(CACHE);
  await cache.put(keyOf(path), response);
}

// Gives a function to call with the bytes of a file that have arrived. It passes the share of the
// whole app on to `report`, once for each hundredth.
function progressCounter(report) {
  const totalBytes = Object.values(FILES).reduce((sum, [, size]) => sum + size, 0);
  let arrivedBytes = 0;
  let reportedPercent = -1;
  return bytes => {
    arrivedBytes += bytes;
    const percent = Math.floor(100 * arrivedBytes / totalBytes);
    if (percent > reportedPercent) report(percent / 100);
    reportedPercent = percent;
  };
}

// Starts to download every file that is not kept yet. Gives a promise of the page, one for the
// arrival of each other file, and one for the end.
function keepAll(report = () => {}) {
  const countBytes = progressCounter(report);

  async function keepAndCount(path) {
    let [, uncounted] = FILES[path];
    await keep(path, bytes => {
      uncounted -= bytes;
      countBytes(bytes);
    });
    countBytes(uncounted);
  }

  const page = download(PAGE, countBytes);
  const arrivals = new Map();
  let earlierStages = Promise.resolve();
  for (const stage of STAGES) {
    for (const path of Object.keys(FILES)) {
      if (path === PAGE || arrivals.has(path) || !stage.test(path)) continue;
      arrivals.set(path, earlierStages.then(() => keepAndCount(path)));
    }
    earlierStages = Promise.all(arrivals.values());
  }
  // The page is kept last, so a cache that has the page has the whole app.
  const finished = Promise.all([page, earlierStages, caches.open(CACHE)])
    .then(([response, , cache]) => cache.put(keyOf(PAGE), response.clone()));
  return { page, arrivals, finished };
}

async function reportProgress(progress) {
  for (const page of await clients.matchAll()) page.postMessage(progress);
}

// What `keepAll` gave, while the download of a first visit is under way.
let firstDownload = null;

// Answers at once, and the answer's body reads "kept" when every file is. Its status says whether
// there is anything to download.
async function answerForWholeApp(event) {
  if (await findKept(PAGE)) return new Response(null, { status: NOTHING_TO_DOWNLOAD });
  firstDownload ??= keepAll(reportProgress);
  const finished = firstDownload.finished.finally(() => { firstDownload = null; });
  event.waitUntil(finished);
  async function start(body) {
    const write = text => body.enqueue(new TextEncoder().encode(text));
    // Firefox holds an answer back until its first byte, so the word begins now and ends later.
    write("k");
    await finished;
    write("ept");
    body.close();
  }
  return new Response(new ReadableStream({ start }));
}

async function dropOlderFiles(cacheName) {
  const cache = await caches.open(cacheName);
  const current = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    // A still newer version is filling the same cache, and will tidy it in its turn.
    if (registration.installing || registration.waiting) return;
    if (!current.has(request.url)) await cache.delete(request);
  }
}

async function activate() {
  await dropOlderFiles(CACHE);
  await dropOlderFiles(COMPILED_CACHE);
  await clients.claim();
}

// Chromium stalls a take-over if a request reaches the old worker as it stops, and the page that
// asks has yet to fetch its icons. We wait here and not in the page, because that page belongs to
// the older version.
async function takeOver() {
  await new Promise(resolve => setTimeout(resolve, TAKE_OVER_DELAY_MS));
  skipWaiting();
}

async function answerWithFile(path) {
  await firstDownload?.arrivals.get(path);
  const kept = await findKept(path);
  if (kept) return kept;
  await keep(path);
  return findKept(path);
}

// Without its page the cache is not whole: a first visit was cut short, or another site of this
// origin has emptied it. The host may have a newer version by now, which our hashes would not fit.
// So we step aside, and the visit begins again as a first one.
async function answerWithPage(request) {
  const kept = await findKept(PAGE);
  if (kept) return kept;
  if (firstDownload) return (await firstDownload.page).clone();
  await registration.unregister();
  return Response.redirect(request.url);
}

// A new version installs whole before it may take over. A first one takes over at once, so that the
// app can start while its files arrive.
oninstall = event => {
  if (registration.active) event.waitUntil(keepAll().finished);
};
onactivate = event => event.waitUntil(activate());
// The request to take over comes from the page of the installed version, however old that is. If
// we expected certain words, a phone whose page sends others would never update. So every message
// is taken as that request, and no other kind of message may be added.
onmessage = event => event.waitUntil(takeOver());

onfetch = event => {
  const address = event.request.url.replace(/[?#].*$/, "");
  if (!address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length) || PAGE;
  // Some chat apps escape the # of a game's link. Before the install, 404.html mends that.
  if (path.startsWith("%23/")) event.respondWith(Response.redirect(address.replace("/%23/", "/#/")));
  else if (path === PAGE) event.respondWith(answerWithPage(event.request));
  else if (path === WHOLE_APP) event.respondWith(answerForWholeApp(event));
  else if (Object.hasOwn(FILES, path)) event.respondWith(answerWithFile(path));
};
