// Shows the loading screen and starts Flet's client. Written in old JavaScript on purpose:
// a browser too old for the app must still be able to say so.

var boot = (function () {
  var languages = navigator.languages || [navigator.language || "en"];
  var knownLanguages = languages
    .map(function (tag) { return tag.split("-")[0]; })
    .filter(function (code) { return WORDS_BY_LANGUAGE[code]; });
  var language = knownLanguages[0] || "en";
  var words = WORDS_BY_LANGUAGE[language];

  var FIRST_PROGRESS = 0.1;
  var failed = false;
  var isRestarting = false;
  var loadingScreen = null;

  // `message` is a key of `words`, and `progress` runs from 0 to 1. Without it, the bar is hidden.
  function say(message, progress) {
    var bar = document.querySelector("#loading progress");
    if (!bar || failed || isRestarting) return;
    var status = document.getElementById("loading-text");
    // A screen reader would read the same words out again at every step of the bar.
    if (status.textContent !== words[message]) status.textContent = words[message];
    bar.style.display = progress === undefined ? "none" : "";
    bar.value = progress || 0;
  }

  function uncover() {
    if (isRestarting) return;
    loadingScreen.remove();
    input.setCovered("loading", false);
  }

  function coverUntilRestart() {
    document.body.appendChild(loadingScreen);
    input.setCovered("loading", true);
    failed = false;
    say("restarting");
    isRestarting = true;
  }

  function atOnce(then) {
    then();
  }

  // A failure that we foresaw is a key of `words`. Any other is an Error.
  function showFailure(failure) {
    console.error(failure);
    say(words[failure] ? failure : "failed");
    failed = true;
    // After an Error the app may still start, if it was only slow.
    if (failure instanceof Error) link.on("ready", uncover);
  }

  function start() {
    loadingScreen = document.getElementById("loading");
    document.documentElement.lang = language;
    document.getElementById("loading-about").textContent = words.about;
    var isOffline = fletAdapter.runsOnPyodide();
    var isModern = window.WebAssembly && window.ResizeObserver && Array.prototype.at;
    // offline.js sets `runOffline`, unless the browser is too old to parse that script.
    var run = isOffline ? boot.runOffline : fletAdapter.startClient;
    if (!isModern || !run) {
      say("tooOld");
      return;
    }
    say("starting", isOffline ? 0 : FIRST_PROGRESS);
    device.start(languages);
    scrolling.start();
    input.start();
    input.setCovered("loading", true);
    // With its server away, a served page would reload into the browser's own error page.
    graphics.reloadOnLoss(coverUntilRestart, isOffline ? atOnce : connection.whenServerAnswers);
    keepHistoryShort();
    if (!isOffline) {
      rememberKey();
      connection.start();
    }
    // Safari restores a page from its back-forward cache with Flutter's drawing stopped.
    addEventListener("pageshow", function (event) { if (event.persisted) location.reload(); });
    run().then(uncover, showFailure);
  }

  return { start: start, say: say, words: words };
})();
