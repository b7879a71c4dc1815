"""Splits a tap's time at the moments that the page can see."""

from itertools import pairwise

PARTS = (
    "From the finger lifting to the message",
    "From the message to Python's answer",
    "Waiting for a frame",
    "Building and laying out the frame",
    "From the frame to the accessibility tree",
)
# The served app talks through a socket, and the offline app to a worker. A message whose first
# byte is 0 is Flet's own; any other belongs to a data channel.
_NOTE_MOMENTS = """() => {
  window.moments = [];
  const note = (kind, at = performance.now()) => moments.push([kind, at]);
  const heard = event => {
    const isBytes = event.data instanceof ArrayBuffer || ArrayBuffer.isView(event.data);
    if (isBytes && new Uint8Array(event.data)[0] === 0) note("answer", event.timeStamp);
  };
  for (const [channel, name] of [[WebSocket, "send"], [Worker, "postMessage"]]) {
    const send = channel.prototype[name];
    channel.prototype[name] = function (...message) {
      note("message");
      // The channel is reachable only here. Adding the same listener again does nothing.
      this.addEventListener("message", heard);
      return send.apply(this, message);
    };
  }
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = draw => requestFrame(time => {
    note("frame begins");
    draw(time);
    note("frame ends");
  });
}"""


def note_moments(phone):
    phone.page.evaluate(_NOTE_MOMENTS)


def parts_of_last_tap(phone, took):
    """The milliseconds of each of `PARTS`. They add up to `took`."""
    moments, lifted = phone.page.evaluate("[moments.splice(0), lifted]")
    since_lifting = [(kind, at - lifted) for kind, at in moments]

    def times_of(wanted, after):
        return [at for kind, at in since_lifting if kind == wanted and at >= after]

    answer = times_of("answer", after=0)[0]
    # The page reports the touch before Flet reports the tap, so the tap's message is the last.
    message = max(at for at in times_of("message", after=0) if at < answer)
    frame_begins = times_of("frame begins", after=answer)[0]
    # The tap's time stops when the tree changes, so a frame that ends later is cut off there.
    frame_ends = min(took, *times_of("frame ends", after=frame_begins))
    bounds = (0, message, answer, frame_begins, frame_ends, took)
    return [end - start for start, end in pairwise(bounds)]
