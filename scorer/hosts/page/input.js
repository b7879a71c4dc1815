// Decides which taps and keys reach the app. Our listeners come before Flutter's, and stop the rest.

var input = (function () {
  var MOVING_KEYS = /^(Tab$|Arrow|Page)/;
  var covers = {}; // For each cover that can hide the app, whether it does so now.

  function isCovered() {
    return Object.keys(covers).some(function (name) { return covers[name]; });
  }

  // Nobody can see what a tap or a key would do under a cover, so the app takes none.
  function setCovered(name, covered) {
    covers[name] = covered;
    fletAdapter.setInert(isCovered());
  }

  function isTyping(event) {
    // In a field of one line, Enter types nothing: it goes to the next field, or sends the form.
    return event.target.matches(event.key === "Enter" ? "textarea" : "input, textarea");
  }

  function keyPressed(event) {
    if (isCovered()) event.stopImmediatePropagation();
    if (isTyping(event)) return;
    // Flet does not report AltGr, so the "#" of a Czech keyboard would count as the X of its key.
    // binding.py drops the keys with Alt, which Flet does report.
    if (event.getModifierState("AltGraph")) event.stopImmediatePropagation();
    // Flutter presses the button that has the focus at every repeat of a held key.
    if (event.repeat && !MOVING_KEYS.test(event.key)) {
      event.stopImmediatePropagation();
      // The browser presses buttons too. Its other keys, such as those that zoom, may repeat.
      if (event.key === "Enter") event.preventDefault();
    }
  }

  // Must follow `scrolling.start`, so that a held key scrolls on.
  function start() {
    addEventListener("keydown", keyPressed, { capture: true });
  }

  return { start: start, setCovered: setCovered };
})();
