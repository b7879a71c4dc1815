// Watches the served app's socket. While it is down the page says so and takes no taps.

var connection = (function () {
  var PING_AFTER_SECONDS = 2;
  var LOST_AFTER_SECONDS = 8;
  var PROBE_TIMEOUT_MS = 3000;
  var PROBE_PAUSE_MS = 700;
  var UPLOADING_BYTES = 10000; // With this much unsent, a ping would only wait behind it.

  var socket = null;
  var silentSeconds = 0;

  function showDown(down) {
    document.getElementById("lost").hidden = !down;
    input.setCovered("lost", down);
  }

  function whenServerAnswers(then) {
    var probe = new AbortController();
    function tryAgain() { setTimeout(whenServerAnswers, PROBE_PAUSE_MS, then); }
    setTimeout(function () { probe.abort(); }, PROBE_TIMEOUT_MS);
    fetch("manifest.json", { cache: "no-store", signal: probe.signal }).then(then, tryAgain);
  }

  function lose(lost) {
    if (lost !== socket) return;
    socket = null;
    link.close();
    lost.abandon();
    showDown(true);
    // Flet's client waits longer after each failed attempt to connect. So we tell it of the drop
    // only when its next attempt will work.
    whenServerAnswers(lost.tellClientOfDrop);
  }

  // A socket reports nothing when the phone leaves the Wi-Fi, so a long silence counts as a drop.
  function countSilence() {
    if (!socket || document.hidden || socket.unsentBytes() > UPLOADING_BYTES) return;
    silentSeconds += 1;
    if (silentSeconds === PING_AFTER_SECONDS) link.send("ping");
    if (silentSeconds >= LOST_AFTER_SECONDS) lose(socket);
  }

  // A new connection brings new controls, and a tap is lost until they are in place. Flutter puts
  // them there during its next frame, so the cover stays until the frame after that.
  function uncoverOnceDrawn() {
    var readySocket = socket;
    function uncover() {
      var wasLostMeanwhile = socket !== readySocket;
      if (!wasLostMeanwhile) showDown(false);
    }
    requestAnimationFrame(function () { requestAnimationFrame(uncover); });
  }

  function start() {
    fletAdapter.interceptSockets(link, {
      created: function (created) {
        socket = created;
        silentSeconds = 0;
      },
      heard: function () { silentSeconds = 0; },
      dropped: lose
    });
    setInterval(countSilence, 1000);
    addEventListener("offline", function () { if (socket) lose(socket); });
    link.on("ready", uncoverOnceDrawn);
  }

  return { start: start, whenServerAnswers: whenServerAnswers };
})();
