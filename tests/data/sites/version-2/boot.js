// Shows the loading screen and starts Flet's client. Written in old JavaScript on purpose:
// a browser too old for the app must still be able to say so.

// Flet's client reads this; the server or offline.js adds to it.
var flet = { pyodide: false, multiView: false, noCdn: true, routeUrlStrategy: "hash" };

var boot = (function () {
  var WORDS = {
    en: {
      starting: "Shuffling the cards…",
      downloading: "Downloading the app. From then on it works with no network.",
      tooOld: "This browser cannot run the app. Please update it, or use a recent Chrome, Firefox or Safari. An iPhone needs iOS 16.4 or later.",
      insecure: "The app needs a secure address. Please open it through https://.",
      elsewhere: "Barnabášky is open in another tab or window. Close that one, and the app will start here.",
      passedOn: "The game has gone to the tab or window where Barnabášky is already open. Switch there to add it, or close that one and add it here.",
      blocked: "The browser does not let the app store games. Allow site data, or leave private browsing, and reload.",
      notInstalled: "The app could not be stored for use with no network. Check the connection and free space, then reload.",
      failed: "The app could not start. Your games are safe; please reload the page."
    },
    cs: {
      starting: "Mícháme karty…",
      downloading: "Stahujeme aplikaci. Pak už poběží i bez signálu.",
      tooOld: "V tomto prohlížeči aplikace nepoběží. Aktualizujte ho, nebo použijte nový Chrome, Firefox či Safari. iPhone potřebuje iOS 16.4 nebo novější.",
      insecure: "Aplikace potřebuje zabezpečenou adresu. Otevřete ji přes https://.",
      elsewhere: "Barnabášky jsou otevřené v jiné kartě nebo okně. Zavřete je tam a aplikace se spustí tady.",
      passedOn: "Partie čeká v kartě nebo okně, kde už jsou Barnabášky otevřené. Přepněte se tam a přidejte ji, nebo je tam zavřete a přidejte ji tady.",
      blocked: "Prohlížeč aplikaci nedovoluje ukládat partie. Povolte data webu nebo opusťte anonymní režim a stránku obnovte.",
      notInstalled: "Aplikaci se nepodařilo uložit pro hraní bez signálu. Zkontrolujte připojení a volné místo a stránku obnovte.",
      failed: "Aplikaci se nepodařilo spustit. Partie jsou v bezpečí, zkuste stránku obnovit."
    }
  };
  var languages = navigator.languages || [navigator.language || "en"];
  var language = languages.map(function (tag) { return tag.split("-")[0]; })
    .filter(function (code) { return WORDS[code]; })[0] || "en";

  var failed = false;

  // Without `done`, the bar goes away.
  function say(message, done) {
    var bar = document.querySelector("#loading progress");
    if (!bar || failed) return;
    document.getElementById("loading-text").textContent = WORDS[language][message];
    bar.style.display = done === undefined ? "none" : "";
    bar.value = done || 0;
  }

  function startClient() {
    var base = document.baseURI.replace(/[?#].*$/, "");
    var config = {
      entrypointBaseUrl: base,
      assetBase: base,
      canvasKitBaseUrl: base + "canvaskit/",
      // The one renderer that every browser runs, iPhones included.
      canvasKitVariant: "full",
      // Flutter asks for a missing fallback font again and again, which drains the battery.
      // We ship none, so every such request is answered with the text font.
      fontFallbackBaseUrl: base + "assets/fonts/roboto.woff2?"
    };
    return new Promise(function (drawn, fail) {
      var loader = document.createElement("script");
      loader.src = "flutter.js";
      loader.onerror = fail;
      loader.onload = function () {
        _flutter.buildConfig = {
          builds: [{ compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" }]
        };
        _flutter.loader.load({
          config: config,
          onEntrypointLoaded: function (initializer) {
            // Not while Flutter's 10 MB script is on the stack: to name a line of it, as the
            // source of a request, Chromium may parse it all again.
            Promise.resolve().then(function () { return initializer.initializeEngine(config); })
              .then(function (engine) { return engine.runApp(); })
              .catch(fail);
          }
        }).catch(fail);
      };
      document.head.appendChild(loader);
      addEventListener("flutter-first-frame", drawn);
      // Flutter lets some failures through to the page, and then waits for good.
      ["error", "unhandledrejection"].forEach(function (kind) {
        addEventListener(kind, function (event) { setTimeout(fail, 5000, event.error || event.reason); });
      });
    });
  }

  function uncover() {
    var cover = document.getElementById("loading");
    if (cover) cover.remove();
  }

  function start() {
    document.documentElement.lang = language;
    var modern = window.WebAssembly && window.ResizeObserver && Array.prototype.at;
    if (!modern || (flet.pyodide && !boot.runOffline)) return say("tooOld");
    say("starting", 0.1);
    device.start(languages);
    keepHistoryShort();
    if (!flet.pyodide) connection.start();
    // Safari restores a page from its back-forward cache with Flutter's drawing stopped.
    addEventListener("pageshow", function (event) { if (event.persisted) location.reload(); });
    (boot.runOffline || startClient)().then(
      uncover,
      function (error) {
        console.error(error);
        say(WORDS.en[error] ? error : "failed");
        failed = true;
        // It may only have been slow.
        if (error instanceof Error) link.on("ready", uncover);
      }
    );
  }

  return { start: start, say: say, startClient: startClient };
})();
