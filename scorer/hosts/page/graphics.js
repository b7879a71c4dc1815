// A phone may take the graphics context from a page in the background. Flutter then draws nothing
// ever again (flutter/flutter#190192), so the page reloads. The app keeps a half-made entry itself.

var graphics = (function () {
  var TIME_TO_STORE_MS = 1000; // The last tap may still be on its way to the disk.
  var LEAST_BETWEEN_RELOADS_MS = 15000;

  // The event does not bubble, and Chromium's canvas is not even in the page. So we listen to
  // each canvas when it is asked for a context.
  function onLoss(listener) {
    [window.HTMLCanvasElement, window.OffscreenCanvas].filter(Boolean).forEach(function (Canvas) {
      var getContext = Canvas.prototype.getContext;
      Canvas.prototype.getContext = function () {
        this.addEventListener("webglcontextlost", listener);
        return getContext.apply(this, arguments);
      };
    });
  }

  // A fault that a reload does not mend must not reload the page as fast as it can.
  function pauseBeforeReload() {
    var navigation = performance.getEntriesByType("navigation")[0];
    var wasReloaded = navigation && navigation.type === "reload";
    var untilAllowed = wasReloaded ? LEAST_BETWEEN_RELOADS_MS - performance.now() : 0;
    return Math.max(untilAllowed, TIME_TO_STORE_MS);
  }

  // In the background, the new page would only lose its context again.
  function whenVisible(then) {
    if (document.hidden) document.addEventListener("visibilitychange", then, { once: true });
    else then();
  }

  // `cover()` hides the app for good. `whenLoadable(then)` waits until a reload would find the page.
  function reloadOnLoss(cover, whenLoadable) {
    var isLost = false;
    function reload() {
      whenLoadable(function () { location.reload(); });
    }
    onLoss(function () {
      if (isLost) return;
      isLost = true;
      cover();
      setTimeout(whenVisible, pauseBeforeReload(), reload);
    });
  }

  return { reloadOnLoss: reloadOnLoss };
})();
