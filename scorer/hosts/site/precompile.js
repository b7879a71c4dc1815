// Has the browser compile Flutter's 10 MB script once, instead of at every start.
//
// Chromium keeps a script compiled only if a service worker stores it while that worker installs.
// On a first visit ours takes over before the download, so this one installs afterwards. It only
// moves the script to a second cache, where service-worker.js looks too, and then removes itself.

const SITE = new URL(".", location).href;

async function moveScript() {
  const downloaded = await caches.open(`barnabasky ${SITE}`);
  const compiled = await caches.open(`barnabasky compiled ${SITE}`);
  for (const request of await downloaded.keys("main.dart.js", { ignoreSearch: true })) {
    // The copy is whole before the original goes, so the app still starts if this is cut short.
    await compiled.put(request, await downloaded.match(request));
    await downloaded.delete(request);
  }
}

oninstall = event => event.waitUntil(moveScript());
onactivate = () => registration.unregister();
