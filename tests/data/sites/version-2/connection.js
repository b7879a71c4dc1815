// Watches the served app's socket. While it is down the page says so and takes no taps.

var connection = (function () {
  var PING_AFTER = 2, LOST_AFTER = 8; // Seconds of silence.
  var socket = null, silence = 0, down = false;

  function showLost(lost) {
    down = lost;
    document.getElementById("lost").hidden = !lost;
    var app = document.querySelector("flutter-view");
    if (app) app.inert = lost;
  }

  // Flet's client waits longer after each failed attempt, so it hears of the drop only when the
  // next attempt will work.
  function whenServerAnswers(then) {
    var patience = new AbortController();
    setTimeout(function () { patience.abort(); }, 3000);
    fetch("manifest.json", { cache: "no-store", signal: patience.signal }).then(then, function () {
      setTimeout(whenServerAnswers, 700, then);
    });
  }

  function lose(lost) {
    if (lost !== socket) return;
    socket = null;
    link.close();
    lost.close();
    showLost(true);
    whenServerAnswers(function () {
      if (!lost.opened) lost.dispatchEvent(new Event("error"));
      lost.dispatchEvent(new CloseEvent("close", { code: 1006 }));
    });
  }

  function watch(opened) {
    var registered = false;
    function transmit(packet) { if (opened.readyState === 1) Native.prototype.send.call(opened, packet); }
    socket = opened;
    silence = 0;
    opened.addEventListener("open", function () { opened.opened = true; });
    opened.send = function (packet) {
      transmit(packet);
      if (!registered) link.open(transmit);
      registered = true;
    };
    opened.addEventListener("message", function (event) {
      silence = 0;
      if (opened !== socket || link.receive(new Uint8Array(event.data))) event.stopImmediatePropagation();
    });
    ["close", "error"].forEach(function (kind) {
      opened.addEventListener(kind, function (event) {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        lose(opened);
      });
    });
    return opened;
  }

  // A phone that walks out of the Wi-Fi gets no word of it from its socket.
  function listen() {
    if (!socket || document.hidden || socket.bufferedAmount > 10000) return;
    silence += 1;
    if (silence === PING_AFTER) link.send("ping");
    if (silence >= LOST_AFTER) lose(socket);
  }

  var Native = window.WebSocket;

  function start() {
    window.WebSocket = new Proxy(Native, {
      construct: function (target, given) { return watch(new target(given[0], given[1])); }
    });
    setInterval(listen, 1000);
    addEventListener("offline", function () { if (socket) lose(socket); });
    addEventListener("keydown", function (event) { if (down) event.stopImmediatePropagation(); }, true);
    link.on("ready", function () { showLost(false); });
  }

  return { start: start };
})();
