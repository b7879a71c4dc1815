// What the app needs of the browser: where taps land, the wake lock, files, the text size.

var device = (function () {
  var look = {}, edition = 0;

  // The gate tells a double tap from two quick taps by where and when they landed.
  function reportTouches() {
    function report(event, x, y) { link.send("touch", [x, y, event.timeStamp / 1000, edition]); }
    addEventListener("pointerup", function (event) { report(event, event.clientX, event.clientY); }, true);
    addEventListener("click", function (event) {
      if (event.detail || !event.target.getBoundingClientRect) return;
      // From a screen reader or a keyboard, with no pointer.
      var box = event.target.getBoundingClientRect();
      report(event, box.left + box.width / 2, box.top + box.height / 2);
    }, true);
    link.on("edition", function (latest) { edition = latest; });
  }

  // WebKit grants the lock only within a tap, and every browser drops it when the page is hidden.
  function keepAwake() {
    var wanted = false, lock = null;
    function follow() {
      if (!wanted && lock) lock.then(function (held) { return held.release(); }).catch(function () {});
      if (!wanted) lock = null;
      if (!wanted || lock || !navigator.wakeLock || document.hidden) return;
      var asked = lock = navigator.wakeLock.request("screen");
      function forget() { if (lock === asked) lock = null; }
      asked.then(function (held) { held.addEventListener("release", forget); }, forget);
    }
    link.on("awake", function (awake) { wanted = awake; follow(); });
    addEventListener("pointerup", follow, true);
    document.addEventListener("visibilitychange", follow);
  }

  var TYPES = { png: "image/png", csv: "text/csv", txt: "text/plain", html: "text/html", json: "application/json" };

  function fileOf(asked, name) {
    var text = atob(asked.data), bytes = new Uint8Array(text.length);
    for (var at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new File([bytes], name, { type: TYPES[name.split(".").pop()] || "application/octet-stream" });
  }

  function download(asked) {
    var anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(fileOf(asked, asked.name));
    anchor.download = asked.name;
    anchor.click();
    setTimeout(URL.revokeObjectURL, 60000, anchor.href);
    return true;
  }

  // A browser shares only just after a tap. If the file took too long, we ask for another.
  function askForATap() {
    var dialog = document.getElementById("ready"), buttons = dialog.querySelectorAll("button");
    dialog.querySelector("p").textContent = look.fileReady;
    buttons[0].textContent = look.cancel;
    buttons[1].textContent = look.share;
    dialog.hidden = false;
    return new Promise(function (answered) {
      buttons.forEach(function (button, yes) {
        button.onclick = function () { dialog.hidden = true; answered(Boolean(yes)); };
      });
    });
  }

  // True if it was shared, false if cancelled, null if this browser will not.
  function share(asked) {
    // Chromium shares no .json file, and the app imports a .txt just as well.
    var name = asked.name && asked.name + (navigator.userAgentData && /\.json$/.test(asked.name) ? ".txt" : "");
    var what = name ? { files: [fileOf(asked, name)] } : { text: asked.text };
    if (!navigator.canShare || !navigator.canShare(what)) return null;
    function attempt(mayAsk) {
      return navigator.share(what).then(function () { return true; }, function (error) {
        if (error.name === "AbortError") return false;
        if (error.name !== "NotAllowedError" || !mayAsk) return null;
        return askForATap().then(function (yes) { return yes && attempt(false); });
      });
    }
    return attempt(true);
  }

  function answer(kind, work) {
    link.on(kind, function (asked) {
      Promise.resolve(asked).then(work).catch(function () { return null; })
        .then(function (result) { link.send("answer", [asked.number, result]); });
    });
  }

  function followLook(told) {
    var root = document.documentElement;
    if (told.textSize !== (look.textSize || 100)) root.style.fontSize = told.textSize + "%";
    look = told;
    root.lang = look.language;
    root.className = look.theme;
    document.getElementById("lost-title").textContent = look.lost;
    document.getElementById("lost-text").textContent = look.safe;
  }

  function describe(languages) {
    // A visit is one loading of the page, which outlasts its connections; a tab outlasts reloads.
    var visit = crypto.getRandomValues(new Uint32Array(4)).join("-"), tab = visit;
    try {
      tab = sessionStorage.barnabaskyTab = sessionStorage.barnabaskyTab || visit;
    } catch (blocked) { /* A reload then counts as a new tab. */ }
    var agent = navigator.userAgent;
    var apple = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
    var sample = { files: [new File(["."], "a.txt", { type: "text/plain" })] };
    // Plain HTTP withholds share and clipboard.
    Object.assign(link.greeting, {
      visit: visit,
      tab: tab,
      languages: languages,
      share: Boolean(navigator.share),
      shareFiles: Boolean(navigator.canShare && navigator.canShare(sample)),
      copy: Boolean(navigator.clipboard),
      system: apple ? "ios" : /Android/.test(agent) ? "android" : "",
      installed: Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches
    });
  }

  function start(languages) {
    describe(languages);
    reportTouches();
    keepAwake();
    answer("download", download);
    answer("share", share);
    link.on("look", followLook);
    link.on("buzz", function () { if (navigator.vibrate) navigator.vibrate(10); });
  }

  return { start: start };
})();
