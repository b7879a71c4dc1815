// What the app needs of the browser: where taps land, the wake lock, files, the text size.

var device = (function () {
  var CAPTURE = { capture: true };
  var NORMAL_TEXT_PERCENT = 100;
  var DOWNLOAD_LIFETIME_MS = 60000;
  var BUZZ_MS = 10;
  var QUARTER_HOUR_SECONDS = 15 * 60;
  var DAY_SECONDS = 24 * 60 * 60;
  var YEAR_SECONDS = 366 * DAY_SECONDS;

  var look = {}; // The language, theme, text size and words that the app last sent.
  var edition = 0; // Which view a touch lands on; see `Gate.edition`.

  // The gate tells a double tap from two quick taps by where and when they landed.
  function reportTouches() {
    function report(event, x, y) {
      var seconds = event.timeStamp / 1000;
      var byFinger = event.type === "pointerup";
      link.send("touch", [x, y, seconds, edition, byFinger]);
    }
    addEventListener("pointerup", function (event) { report(event, event.clientX, event.clientY); }, CAPTURE);
    addEventListener("click", function (event) {
      if (event.detail || !event.target.getBoundingClientRect) return;
      // From a screen reader or a keyboard, with no pointer.
      var box = event.target.getBoundingClientRect();
      report(event, box.left + box.width / 2, box.top + box.height / 2);
    }, CAPTURE);
    link.on("edition", function (latest) { edition = latest; });
  }

  // WebKit grants the lock only within a tap, and every browser drops it when the page is hidden.
  function keepAwake() {
    var wanted = false;
    var lock = null; // A promise of the lock, from when we ask for it until it is released.

    function acquire() {
      if (lock || !navigator.wakeLock || document.hidden) return;
      var request = navigator.wakeLock.request("screen");
      function forget() { if (lock === request) lock = null; }
      lock = request;
      request.then(function (held) { held.addEventListener("release", forget); }, forget);
    }

    function release() {
      if (!lock) return;
      lock.then(function (held) { return held.release(); }).catch(function () {});
      lock = null;
    }

    function update() {
      if (wanted) acquire();
      else release();
    }

    link.on("awake", function (awake) {
      wanted = awake;
      update();
    });
    addEventListener("pointerup", update, CAPTURE);
    document.addEventListener("visibilitychange", update);
  }

  var TYPES = { png: "image/png", csv: "text/csv", txt: "text/plain", html: "text/html", json: "application/json" };

  function fileOf(asked, name) {
    var text = atob(asked.data);
    var bytes = new Uint8Array(text.length);
    for (var index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    var extension = name.split(".").pop();
    return new File([bytes], name, { type: TYPES[extension] || "application/octet-stream" });
  }

  function download(asked) {
    var anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(fileOf(asked, asked.name));
    anchor.download = asked.name;
    anchor.click();
    setTimeout(URL.revokeObjectURL, DOWNLOAD_LIFETIME_MS, anchor.href);
    return true;
  }

  // A browser shares only just after a tap. If the file took too long, we ask for another.
  function askForATap() {
    var dialog = document.getElementById("ready");
    var cancelButton = dialog.querySelector("button:first-of-type");
    var shareButton = dialog.querySelector("button:last-of-type");
    dialog.querySelector("p").textContent = look.fileReady;
    cancelButton.textContent = look.cancel;
    shareButton.textContent = look.share;
    dialog.hidden = false;
    return new Promise(function (resolve) {
      function close(agreed) {
        dialog.hidden = true;
        resolve(agreed);
      }
      cancelButton.onclick = function () { close(false); };
      shareButton.onclick = function () { close(true); };
    });
  }

  // Chromium shares no .json file, and the app imports a .txt just as well. It shares no workbook
  // either, although `canShare` says that it will. For such a file the result is null.
  function shareableName(name) {
    var isChromium = Boolean(navigator.userAgentData);
    if (!isChromium || /\.(png|csv|txt|html)$/.test(name)) return name;
    return /\.json$/.test(name) ? name + ".txt" : null;
  }

  // True if it was shared, false if cancelled, null if this browser will not.
  function share(asked) {
    var name = asked.name && shareableName(asked.name);
    if (name === null) return null;
    var content = name ? { files: [fileOf(asked, name)] } : { text: asked.text };
    if (!navigator.canShare || !navigator.canShare(content)) return null;

    function attempt(onFailure) {
      return navigator.share(content).then(function () { return true; }, onFailure);
    }
    function giveUp(error) {
      return error.name === "AbortError" ? false : null;
    }
    function retryAfterATap(error) {
      if (error.name !== "NotAllowedError") return giveUp(error);
      return askForATap().then(function (agreed) { return agreed && attempt(giveUp); });
    }
    return attempt(retryAfterATap);
  }

  // Answers the app's requests of one kind with the result of `work`, or with null if that fails.
  function answer(kind, work) {
    link.on(kind, function (asked) {
      Promise.resolve(asked)
        .then(work)
        .catch(function () { return null; })
        .then(function (result) { link.send("answer", [asked.number, result]); });
    });
  }

  function followLook(told) {
    var root = document.documentElement;
    var sizeBefore = look.textSize || NORMAL_TEXT_PERCENT;
    if (told.textSize !== sizeBefore) root.style.fontSize = told.textSize + "%";
    look = told;
    root.lang = look.language;
    root.className = look.theme;
    document.getElementById("lost-title").textContent = look.lost;
    document.getElementById("lost-text").textContent = look.safe;
  }

  // A tab keeps the name of its first visit.
  function tabName(visit) {
    try {
      if (!sessionStorage.barnabaskyTab) sessionStorage.barnabaskyTab = visit;
      return sessionStorage.barnabaskyTab;
    } catch (blocked) {
      return visit; // A reload then counts as a new tab.
    }
  }

  function systemName() {
    var agent = navigator.userAgent;
    var isIpadPosingAsMac = /Macintosh/.test(agent) && navigator.maxTouchPoints > 1;
    if (/iPhone|iPad/.test(agent) || isIpadPosingAsMac) return "ios";
    if (/Android/.test(agent)) return "android";
    return /Windows/.test(agent) ? "windows" : "";
  }

  // Chrome and Edge call themselves Safari too, but only Safari gives a "Version".
  function isSafariOnAMac() {
    return systemName() !== "ios" && /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent);
  }

  function minutesEastAt(seconds) {
    return -new Date(seconds * 1000).getTimezoneOffset();
  }

  // The offsets from UTC for a year ahead, each as [since, minutes]; see shell/time_zone.py.
  function timeZone() {
    var yesterday = (Math.floor(Date.now() / 1000 / DAY_SECONDS) - 1) * DAY_SECONDS;
    var minutes = minutesEastAt(yesterday);
    var offsets = [[0, minutes]];
    for (var day = yesterday; day < yesterday + YEAR_SECONDS; day += DAY_SECONDS) {
      if (minutesEastAt(day + DAY_SECONDS) === minutes) continue;
      var since = day;
      while (minutesEastAt(since) === minutes) since += QUARTER_HOUR_SECONDS;
      minutes = minutesEastAt(since);
      offsets.push([since, minutes]);
    }
    return offsets;
  }

  // A page can stay open while its phone travels.
  function reportTimeZone() {
    link.greeting.timeZone = timeZone();
    document.addEventListener("visibilitychange", function () {
      var latest = timeZone();
      if (String(latest) === String(link.greeting.timeZone)) return;
      link.greeting.timeZone = latest;
      link.send("abilities", link.greeting);
    });
  }

  function describe(languages) {
    // A visit is one loading of the page, which outlasts its connections; a tab outlasts reloads.
    var visit = crypto.getRandomValues(new Uint32Array(4)).join("-");
    var sample = { files: [new File(["."], "a.txt", { type: "text/plain" })] };
    // Plain HTTP withholds share and clipboard.
    Object.assign(link.greeting, {
      visit: visit,
      tab: tabName(visit),
      languages: languages,
      share: Boolean(navigator.share),
      shareFiles: Boolean(navigator.canShare && navigator.canShare(sample)),
      copy: Boolean(navigator.clipboard),
      system: systemName(),
      macSafari: isSafariOnAMac(),
      keyboard: matchMedia("(hover: hover) and (pointer: fine)").matches,
      installed: Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches
    });
  }

  // A tablet may have a keyboard too. An on-screen one sends keys only to a field.
  function noticeKeyboard() {
    addEventListener("keydown", function (event) {
      var isInField = event.target.matches("input, textarea");
      var isTypingKey = event.key.length === 1 || /^(Tab|Enter|Arrow)/.test(event.key);
      if (link.greeting.keyboard || isInField || !isTypingKey) return;
      link.greeting.keyboard = true;
      link.send("abilities", link.greeting);
    }, CAPTURE);
  }

  // Chromium offers to install the app. Each offer can be used once, within seconds of a tap.
  function passOnOfferToInstall() {
    var offer = null;
    function hold(latest) {
      offer = latest;
      link.greeting.offersInstall = Boolean(offer);
      link.send("abilities", link.greeting);
    }
    addEventListener("beforeinstallprompt", hold);
    addEventListener("appinstalled", function () {
      link.greeting.installed = true;
      hold(null);
    });
    link.on("install", function () {
      // If the browser refuses, the app shows the steps through its menu instead.
      if (offer) offer.prompt().catch(function () {});
      hold(null);
    });
  }

  function followReducedMotion() {
    var setting = matchMedia("(prefers-reduced-motion: reduce)");
    link.greeting.reducedMotion = setting.matches;
    setting.onchange = function () {
      link.greeting.reducedMotion = setting.matches;
      link.send("abilities", link.greeting);
    };
  }

  // Flutter's safe area is empty in a browser, so we measure the notch and the home bar ourselves.
  function reportInsets() {
    var probes = ["left", "top", "right", "bottom"].map(function (edge) {
      var probe = document.createElement("div");
      probe.style.cssText = "position: fixed; visibility: hidden; width: 1px; height: env(safe-area-inset-" + edge + ", 0px)";
      return document.documentElement.appendChild(probe);
    });
    function measure() {
      return probes.map(function (probe) { return probe.offsetHeight; });
    }
    var observer = new ResizeObserver(function () {
      if (String(measure()) === String(link.greeting.insets)) return;
      link.greeting.insets = measure();
      link.send("abilities", link.greeting);
    });
    link.greeting.insets = measure();
    probes.forEach(function (probe) { observer.observe(probe); });
    // An iPhone tells its insets only to a page with this setting.
    if (systemName() === "ios") fletAdapter.addToViewport("viewport-fit=cover");
  }

  function start(languages) {
    describe(languages);
    noticeKeyboard();
    passOnOfferToInstall();
    followReducedMotion();
    reportTimeZone();
    reportInsets();
    reportTouches();
    keepAwake();
    answer("download", download);
    answer("share", share);
    link.on("look", followLook);
    link.on("buzz", function () { if (navigator.vibrate) navigator.vibrate(BUZZ_MS); });
  }

  return { start: start };
})();
