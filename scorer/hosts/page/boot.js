// Shows the loading screen and starts Flet's client. Written in old JavaScript on purpose:
// a browser too old for the app must still be able to say so.

var boot = (function () {
  var WORDS = {
    en: {
      about: "Keeps the score of the Czech card game, in place of pencil and paper.",
      starting: "Shuffling the cards…",
      downloading: "Downloading the app. From then on it works with no network.",
      tooOld: "This browser cannot run the app. Please update it, or use a recent Chrome, Firefox or Safari. An iPhone needs iOS 16.4 or later.",
      insecure: "The app needs a secure address. Please open it through https://.",
      elsewhere: "Barnabášky is open in another tab or window. Close that one, and the app will start here.",
      passedOn: "The game has gone to the tab or window where Barnabášky is already open. Switch there to add it, or close that one and add it here.",
      blocked: "The browser does not let the app store games. Allow site data, or leave private browsing, and reload.",
      notInstalled: "The app could not be stored for use with no network. Check the connection and free space, then reload.",
      restarting: "The browser has stopped drawing the app, so it will start again in a moment. Your games are safe.",
      failed: "The app could not start. Your games are safe; please reload the page."
    },
    cs: {
      about: "Zapisuje a počítá body v karetní hře místo tužky a papíru.",
      starting: "Mícháme karty…",
      downloading: "Stahujeme aplikaci. Pak už poběží i bez signálu.",
      tooOld: "V tomto prohlížeči aplikace nepoběží. Aktualizujte ho, nebo použijte nový Chrome, Firefox či Safari. iPhone potřebuje iOS 16.4 nebo novější.",
      insecure: "Aplikace potřebuje zabezpečenou adresu. Otevřete ji přes https://.",
      elsewhere: "Barnabášky jsou otevřené v jiné kartě nebo okně. Zavřete je tam a aplikace se spustí tady.",
      passedOn: "Partie čeká v kartě nebo okně, kde už jsou Barnabášky otevřené. Přepněte se tam a přidejte ji, nebo je tam zavřete a přidejte ji tady.",
      blocked: "Prohlížeč aplikaci nedovoluje ukládat partie. Povolte data webu nebo opusťte anonymní režim a stránku obnovte.",
      notInstalled: "Aplikaci se nepodařilo uložit pro hraní bez signálu. Zkontrolujte připojení a volné místo a stránku obnovte.",
      restarting: "Prohlížeč přestal aplikaci vykreslovat, a tak se za chvíli spustí znovu. Partie jsou v bezpečí.",
      failed: "Aplikaci se nepodařilo spustit. Partie jsou v bezpečí, zkuste stránku obnovit."
    }
  };
  var languages = navigator.languages || [navigator.language || "en"];
  var knownLanguages = languages
    .map(function (tag) { return tag.split("-")[0]; })
    .filter(function (code) { return WORDS[code]; });
  var language = knownLanguages[0] || "en";

  var FIRST_PROGRESS = 0.1;
  var failed = false;
  var isRestarting = false;
  var loadingScreen = null;

  // `message` is a key of WORDS, and `progress` runs from 0 to 1. Without it, the bar is hidden.
  function say(message, progress) {
    var bar = document.querySelector("#loading progress");
    if (!bar || failed || isRestarting) return;
    var status = document.getElementById("loading-text");
    // A screen reader would read the same words out again at every step of the bar.
    if (status.textContent !== WORDS[language][message]) status.textContent = WORDS[language][message];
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

  // A failure that we foresaw is a key of WORDS. Any other is an Error.
  function showFailure(failure) {
    console.error(failure);
    say(WORDS.en[failure] ? failure : "failed");
    failed = true;
    // After an Error the app may still start, if it was only slow.
    if (failure instanceof Error) link.on("ready", uncover);
  }

  function start() {
    loadingScreen = document.getElementById("loading");
    document.documentElement.lang = language;
    document.getElementById("loading-about").textContent = WORDS[language].about;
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

  return { start: start, say: say };
})();
