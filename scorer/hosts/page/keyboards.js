// Flet asks for the numeric keyboard, which on an iPhone has no decimal mark, so a stake of 0,50
// could not be typed. The decimal keyboard is the same but for that mark.

(function () {
  function addDecimalMark(field) {
    if (field.inputMode === "numeric") field.inputMode = "decimal";
  }
  // Flutter sets the attribute when a field is tapped, just before it gives the field the focus.
  new MutationObserver(function (changes) {
    changes.forEach(function (change) { addDecimalMark(change.target); });
  }).observe(document.documentElement, { subtree: true, attributeFilter: ["inputmode"] });
  addEventListener("focusin", function (event) { addDecimalMark(event.target); });
})();
