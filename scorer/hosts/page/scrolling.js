// Scrolls the page, or the panel over it, from the keyboard.
// Flutter does so only once Tab has put the focus inside the list, and never for Home and End.

var scrolling = (function () {
  var CAPTURE = { capture: true };
  // Distances are in the app's own pixels, before a large window enlarges them.
  var LINE = 48;
  var BAR_AND_FOOTER = 170;
  var ALL_THE_WAY = 1e6;

  var zoom = 1;
  var tabHasMovedFocus = false;

  // Nothing for a key that does not scroll.
  function distanceFor(event) {
    var page = Math.max(innerHeight / zoom - BAR_AND_FOOTER, LINE);
    if (event.key === " ") {
      var pressesAButton = tabHasMovedFocus || event.target.matches("button, [role=button], [role=switch]");
      return pressesAButton ? 0 : page;
    }
    var distances = {
      ArrowUp: -LINE, ArrowDown: LINE,
      PageUp: -page, PageDown: page,
      Home: -ALL_THE_WAY, End: ALL_THE_WAY
    };
    return distances[event.key];
  }

  function keyPressed(event) {
    if (event.key === "Tab") tabHasMovedFocus = true;
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    if (event.target.matches("input, textarea")) return;
    var distance = distanceFor(event);
    if (!distance) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    fletAdapter.scrollTheMiddle(distance);
  }

  function start() {
    link.on("zoom", function (told) { zoom = told; });
    addEventListener("keydown", keyPressed, CAPTURE);
    addEventListener("pointerdown", function () { tabHasMovedFocus = false; }, CAPTURE);
  }

  return { start: start };
})();
