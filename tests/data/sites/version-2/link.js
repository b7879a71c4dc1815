// The page's own line to the app's Python, beside Flet's. ui/page_link.py is the other end.

var link = (function () {
  var CHANNEL = [1, 0x42, 0x61, 0x72, 0x6e];
  var listeners = {}, greeting = {}, transmit = null;

  function bytesOf(text) { return Array.from(new TextEncoder().encode(text)); }
  function word(text) { return [0xa0 + text.length].concat(bytesOf(text)); }

  // Sent as an event of Flet's page, in MessagePack, so that it keeps its place among the taps.
  function send(kind, value) {
    if (!transmit) return;
    var body = new TextEncoder().encode(JSON.stringify([kind, value])), size = body.length;
    var head = [0, 0x92, 3, 0x83].concat(
      word("target"), 1, word("name"), word("connect"), word("data"),
      0xdb, size >>> 24, size >>> 16 & 255, size >>> 8 & 255, size & 255);
    var packet = new Uint8Array(head.length + size);
    packet.set(head);
    packet.set(body, head.length);
    transmit(packet);
  }

  // True if the packet was ours, and so is not for Flet's client.
  function receive(packet) {
    if (!CHANNEL.every(function (byte, at) { return packet[at] === byte; })) return false;
    var message = JSON.parse(new TextDecoder().decode(packet.subarray(CHANNEL.length)));
    (listeners[message[0]] || []).forEach(function (listener) { listener(message[1]); });
    return true;
  }

  return {
    send: send,
    receive: receive,
    greeting: greeting,
    on: function (kind, listener) { (listeners[kind] = listeners[kind] || []).push(listener); },
    // Once Flet's client has registered: only then is there a session to hear us.
    open: function (transmitter) { transmit = transmitter; send("hello", greeting); },
    close: function () { transmit = null; }
  };
})();
