"""Times inside the page, so that the driver's own delays are left out."""

import time

# The accessibility tree changes in the frame that draws the change; the next frame follows
# once that one has been handed over.
SCRIPT = """
window.shown = text => new Promise(done => {
  const look = () => {
    if (!document.querySelector("flt-semantics-host")?.innerHTML.includes(text)) return;
    watcher.disconnect();
    requestAnimationFrame(() => done(performance.now()));
  };
  const watcher = new MutationObserver(look);
  const everything = {subtree: true, childList: true, characterData: true, attributes: true};
  watcher.observe(document, everything);
  look();
});
addEventListener("pointerup", event => { window.lifted = event.timeStamp; }, true);
new MutationObserver(() => {
  if (document.querySelector("flt-semantics")) return;
  document.querySelector("flt-semantics-placeholder")?.click();
}).observe(document, {subtree: true, childList: true});
"""
# Long enough for a button's ripple to end, so that no sample pays for the one before it.
REST_SECONDS = 0.7


def time_tap(phone, name, expected, rest=REST_SECONDS):
    """Milliseconds from the finger lifting to `expected` being on screen."""
    x, y = phone.centre_of(name)
    phone.page.evaluate("text => { window.pending = shown(text); }", expected)
    time.sleep(rest)
    phone.page.touchscreen.tap(x, y)
    return phone.page.evaluate("pending.then(at => at - lifted)")


def time_load(page, address, expected):
    """Milliseconds from the start of navigation."""
    page.goto(address, wait_until="commit")
    page.wait_for_function("window.shown !== undefined")
    return page.evaluate("text => shown(text)", expected)
