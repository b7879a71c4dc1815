// All that our scripts take from Flet and Flutter beyond their documented interfaces.
// display/flet_adapter.py does the same for Python, and its tests cover this file too.
//
// The page loads this as a script, and the worker that runs Python imports it as a module. That is
// why it sets its globals through `self`. Like boot.js, it is written in old JavaScript.

// Flet's client reads its settings from this global. Flet's server adds to them.
self.flet = { pyodide: false, multiView: false, noCdn: true, routeUrlStrategy: "hash" };

self.fletAdapter = (function () {
  // Frames. Flet has no way for a script to talk to Python, so we add frames of our own to its
  // connection. The first byte of a frame says of which kind it is.

  var PROTOCOL_FRAME = 0;
  var DATA_FRAME = 1;
  var CONTROL_EVENT = 3;
  var PAGE_ID = 1;
  var CHANNEL = "Barn";
  // MessagePack's marks. To the first three, the length of what follows is added.
  var SHORT_MAP = 0x80;
  var SHORT_ARRAY = 0x90;
  var SHORT_STRING = 0xa0;
  var LONG_STRING = 0xdb;
  var LENGTH_BYTES = 4;

  function bytesOf(text) {
    return Array.from(new TextEncoder().encode(text));
  }

  function shortString(text) {
    return [SHORT_STRING + text.length].concat(bytesOf(text));
  }

  // The MessagePack for [CONTROL_EVENT, {target: PAGE_ID, name: "connect", data: text}].
  // As an event of the page, our message keeps its place among the taps.
  function frameOf(text) {
    var body = new TextEncoder().encode(text);
    var head = [PROTOCOL_FRAME, SHORT_ARRAY + 2, CONTROL_EVENT, SHORT_MAP + 3].concat(
      shortString("target"), PAGE_ID,
      shortString("name"), shortString("connect"),
      shortString("data"), LONG_STRING);
    var frame = new Uint8Array(head.length + LENGTH_BYTES + body.length);
    frame.set(head);
    new DataView(frame.buffer).setUint32(head.length, body.length);
    frame.set(body, head.length + LENGTH_BYTES);
    return frame;
  }

  // The text in a frame that our Python sent, or null for a frame that is meant for Flet's client.
  function textOf(frame) {
    var head = [DATA_FRAME].concat(bytesOf(CHANNEL));
    var isOurs = head.every(function (byte, index) { return frame[index] === byte; });
    return isOurs ? new TextDecoder().decode(frame.subarray(head.length)) : null;
  }

  // Returns the function that Flet's client sends its frames with. Its first frame registers it,
  // and only from then on is there a session to hear ours.
  function clientSender(transmit, line) {
    var registered = false;
    return function (frame) {
      transmit(frame);
      if (registered) return;
      registered = true;
      line.open(function (text) { transmit(frameOf(text)); });
    };
  }

  // Gives a frame of ours to `line`. Returns false for any other.
  function takeIfOurs(frame, line) {
    var text = textOf(frame);
    if (text === null) return false;
    line.receive(text);
    return true;
  }

  // The served app's socket. Flet's client keeps it to itself, so we catch it as it is made. We
  // need it for our frames, and to decide when the client learns that it has dropped.

  var ABNORMAL_CLOSURE = 1006;

  // `watcher` has three functions, and each is given the socket's handle: `created`, `heard` for
  // every frame that arrives, and `dropped`.
  function interceptSockets(line, watcher) {
    var NativeSocket = self.WebSocket;

    function intercept(socket) {
      var hasOpened = false;
      var isAbandoned = false;
      var handle = {
        unsentBytes: function () { return socket.bufferedAmount; },
        abandon: function () {
          isAbandoned = true;
          socket.close();
        },
        // The client then connects again. Until a socket has opened, it listens only for an error.
        tellClientOfDrop: function () {
          if (!hasOpened) socket.dispatchEvent(new Event("error"));
          socket.dispatchEvent(new CloseEvent("close", { code: ABNORMAL_CLOSURE }));
        }
      };

      function transmit(frame) {
        if (socket.readyState === NativeSocket.OPEN) NativeSocket.prototype.send.call(socket, frame);
      }

      function holdBackDrop(event) {
        if (!event.isTrusted) return; // It comes from tellClientOfDrop.
        event.stopImmediatePropagation();
        watcher.dropped(handle);
      }

      socket.send = clientSender(transmit, line);
      socket.addEventListener("open", function () { hasOpened = true; });
      socket.addEventListener("message", function (event) {
        watcher.heard(handle);
        if (isAbandoned || takeIfOurs(new Uint8Array(event.data), line)) event.stopImmediatePropagation();
      });
      socket.addEventListener("close", holdBackDrop);
      socket.addEventListener("error", holdBackDrop);
      watcher.created(handle);
      return socket;
    }

    self.WebSocket = new Proxy(NativeSocket, {
      construct: function (target, given) { return intercept(new target(given[0], given[1])); }
    });
  }

  // The offline app's Python. Flet's own launcher cannot start it from a snapshot, so we run the
  // worker ourselves and stand in for that launcher on both sides.

  // Until Python answers, Flet's client turns a spinner, which our loading screen hides. Drawing
  // it would take the processor from Python's start, so all drawing waits for `connected`.
  function holdDrawingUntil(connected) {
    var requestFrame = self.requestAnimationFrame.bind(self);
    self.requestAnimationFrame = function (draw) {
      connected.then(function () { requestFrame(draw); });
      // The caller expects a request's number. The browser never gives 0 to a real one.
      return 0;
    };
    connected.then(function () { self.requestAnimationFrame = requestFrame; });
  }

  // In the page. `starting` is a promise of the worker. The result is a promise of it too, which
  // is kept once frames pass both ways.
  function connectToWorker(starting, line) {
    var worker = null;
    var toClient = null;
    var send = clientSender(function (frame) { worker.postMessage(frame, [frame.buffer]); }, line);
    var connected = starting.then(function (started) {
      worker = started;
      worker.onmessage = function (event) {
        if (!takeIfOurs(event.data, line)) toClient(event.data);
      };
      return worker;
    });
    var drawn = new Promise(function (done) { addEventListener("flutter-first-frame", done); });
    self.jsConnect = function (appId, args, onMessage) {
      toClient = onMessage;
      // The client must draw once before it is held, because the page's own start waits for that.
      drawn.then(function () { holdDrawingUntil(connected); });
      return connected.then(function () {});
    };
    self.jsSend = function (appId, frame) {
      send(frame);
      return Promise.resolve();
    };
    self.jsDisconnect = function () { return Promise.resolve(); };
    return connected;
  }

  // In the worker. `runApp` must call Flet's `run`, which adds two functions to our module.
  function connectToPage(pyodide, runApp) {
    var bridge = { documentUrl: location.href };
    function toPage(message) {
      var frame = message.toJs();
      postMessage(frame, [frame.buffer]);
    }
    self.onmessage = function (event) { bridge.send(event.data); };
    pyodide.registerJsModule("flet_js", bridge);
    return runApp().then(function () { return bridge.start_connection(toPage); });
  }

  // The browser's history. Flet's client adds an entry for every move, even for a move back.

  // `move(state, title, url)` is called in place of adding one. Returns the function that adds one.
  function interceptMoves(move) {
    var addEntry = history.pushState.bind(history);
    history.pushState = move;
    return addEntry;
  }

  // The client. Flet's own page would let it fetch from the outside, so we start it ourselves.

  var GIVE_UP_AFTER_ERROR_MS = 5000;
  // A button's invisible label takes touches too, so it must not reach over its neighbour.
  var LABEL_STYLE = "flt-semantics[flt-tappable] { overflow: clip !important; font-size: 2px; line-height: 1 }";

  function engineSettings() {
    var base = document.baseURI.replace(/[?#].*$/, "");
    return {
      entrypointBaseUrl: base,
      assetBase: base,
      canvasKitBaseUrl: base + "canvaskit/",
      // The one renderer that every browser runs, iPhones included.
      canvasKitVariant: "full",
      // Flutter asks for a missing fallback font again and again, which drains the battery.
      // We ship none, so every such request is answered with the text font.
      fontFallbackBaseUrl: base + "assets/fonts/roboto.woff2?"
    };
  }

  function loadEngine(fail) {
    var settings = engineSettings();
    function run(initializer) {
      // We wait until Flutter's 10 MB script is off the stack. Otherwise Chromium may parse it all
      // again, just to name the line that a request came from.
      Promise.resolve()
        .then(function () { return initializer.initializeEngine(settings); })
        .then(function (engine) { return engine.runApp(); })
        .catch(fail);
    }
    _flutter.buildConfig = {
      builds: [{ compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" }]
    };
    _flutter.loader.load({ config: settings, onEntrypointLoaded: run }).catch(fail);
  }

  // Returns a promise that is kept when the first frame has been drawn.
  function startClient() {
    var style = document.createElement("style");
    style.textContent = LABEL_STYLE;
    document.head.appendChild(style);
    return new Promise(function (drawn, fail) {
      // Flutter lets some failures through to the page, and then waits for good.
      function failUnlessDrawnSoon(event) {
        setTimeout(fail, GIVE_UP_AFTER_ERROR_MS, event.error || event.reason);
      }
      var loader = document.createElement("script");
      loader.src = "flutter.js";
      loader.onerror = fail;
      loader.onload = function () { loadEngine(fail); };
      document.head.appendChild(loader);
      addEventListener("flutter-first-frame", drawn);
      addEventListener("error", failUnlessDrawnSoon);
      addEventListener("unhandledrejection", failUnlessDrawnSoon);
    });
  }

  // Flutter replaces the page's viewport tag with its own, so a setting of ours is added afterwards.
  function addToViewport(setting) {
    addEventListener("flutter-first-frame", function () {
      document.querySelector("meta[name=viewport]").content += ", " + setting;
    });
  }

  // Python may be out of reach while the app is covered, so we disable the controls' element.
  function setInert(inert) {
    var view = document.querySelector("flutter-view");
    if (view) view.inert = inert;
  }

  // A script cannot reach Flutter's lists, so we turn the mouse wheel over the window's middle.
  // We count in pages, because Flutter takes a wheel's pixels differently on each system.
  function scrollTheMiddle(pixels) {
    var view = document.querySelector("flutter-view");
    if (!view || view.inert) return;
    view.dispatchEvent(new WheelEvent("wheel", {
      clientX: innerWidth / 2,
      clientY: innerHeight / 2,
      deltaY: pixels / innerHeight,
      deltaMode: WheelEvent.DOM_DELTA_PAGE,
      bubbles: true,
      cancelable: true
    }));
  }

  return {
    runOnPyodide: function () { flet.pyodide = true; },
    runsOnPyodide: function () { return flet.pyodide; },
    interceptSockets: interceptSockets,
    connectToWorker: connectToWorker,
    connectToPage: connectToPage,
    interceptMoves: interceptMoves,
    startClient: startClient,
    scrollTheMiddle: scrollTheMiddle,
    addToViewport: addToViewport,
    setInert: setInert
  };
})();
