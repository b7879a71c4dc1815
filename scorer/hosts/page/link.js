// The page's own line to the app's Python, beside Flet's. display/page_link.py is the other end.
// A message is the JSON of [kind, value].

var link = (function () {
  var listeners = {};
  var greeting = {}; // What the page says of itself on each new connection.
  var transmit = null; // Null while there is no connection.

  function on(kind, listener) {
    if (!listeners[kind]) listeners[kind] = [];
    listeners[kind].push(listener);
  }

  function send(kind, value) {
    if (transmit) transmit(JSON.stringify([kind, value]));
  }

  function receive(text) {
    var message = JSON.parse(text);
    var interested = listeners[message[0]] || [];
    interested.forEach(function (listener) { listener(message[1]); });
  }

  function open(transmitter) {
    transmit = transmitter;
    send("hello", greeting);
  }

  function close() {
    transmit = null;
  }

  return { greeting: greeting, on: on, send: send, receive: receive, open: open, close: close };
})();
