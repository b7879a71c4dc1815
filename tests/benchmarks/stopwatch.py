"""Times inside the page, so that the driver's own delays are left out."""

import time

# The accessibility tree changes in the frame that draws the change.
SCRIPT = """
const everything = {subtree: true, childList: true, characterData: true, attributes: true};
window.once = found => new Promise((done, fail) => {
  const giveUp = setTimeout(fail, 300000, new Error("It never appeared"));
  const look = () => {
    const now = performance.now();
    if (!found(document.querySelector("flt-semantics-host"))) return;
    watcher.disconnect();
    clearTimeout(giveUp);
    done(now);
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, everything);
  look();
});
window.shown = text => once(tree => tree?.innerHTML.includes(text));
window.press = async name => {
  const find = () => [...document.querySelectorAll("[role=button]")]
    .find(each => (each.ariaLabel || each.textContent) === name);
  await once(() => find() && !document.getElementById("loading"));
  find().click();
};
addEventListener("pointerup", event => { window.lifted = event.timeStamp; }, true);
new MutationObserver(() => {
  if (document.querySelector("flt-semantics")) return;
  document.querySelector("flt-semantics-placeholder")?.click();
}).observe(document, {subtree: true, childList: true});
"""
# Long enough for a button's ripple to end, so that no sample pays for the one before it.
REST_SECONDS = 0.7


def time_tap(phone, name, expected=None):
    """Milliseconds from the finger lifting until `expected`, or any change, is in the tree."""
    time.sleep(REST_SECONDS)
    x, y = phone.centre_of(name)
    phone.page.evaluate(
        """text => {
            const before = document.querySelector("flt-semantics-host").innerHTML;
            window.pending = text ? shown(text) : once(tree => tree.innerHTML !== before);
        }""",
        expected,
    )
    phone.page.touchscreen.tap(x, y)
    return phone.page.evaluate("pending.then(at => at - lifted)")


def time_load(page, address, expected, press=None):
    """Milliseconds from the start of navigation, with a button pressed on the way."""
    page.goto(address, wait_until="commit")
    page.wait_for_function("window.shown !== undefined")
    return page.evaluate(
        "async ([text, name]) => { if (name) await press(name); return shown(text); }",
        [expected, press],
    )
