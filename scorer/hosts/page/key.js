// Keeps the keeper's key in this browser, so that an address without it still opens the served app.

function rememberKey() {
  function recall() {
    try {
      return localStorage.barnabaskyKey || "";
    } catch (blocked) {
      return "";
    }
  }

  // Read at each greeting, because another tab may have renewed it.
  Object.defineProperty(link.greeting, "key", { get: recall, enumerable: true });

  // The app sends this to a keeper only, so a watcher's key or an old one never replaces it.
  link.on("key", function (key) {
    try {
      localStorage.barnabaskyKey = key;
    } catch (blocked) { /* The address still holds the key. */ }
  });
}
