// Flet can only add to the browser's history. When the app goes back to an earlier screen, we go
// back in the history too, so that the browser's Back leads where the app's own does.

function keepHistoryShort() {
  // The served app's key may be renewed, so it is no part of a place.
  function placeOf(url) {
    var hash = new URL(url, location.href).hash || "#/";
    return hash.split("?")[0];
  }

  var trail = [placeOf(location.href)]; // The places in the history, up to the present one.
  var replacement = null; // A place that is to replace the present one, if the app goes there.
  var delayedMoves = null; // Going back takes time. Meanwhile, this collects the app's moves.
  // If a page adds an entry after Back with no tap between, Chrome skips all its entries, and the
  // next Back closes the app.
  var mayAddEntry = true;
  var justLeft = null; // The place that the browser's Back left, which is now one step forward.
  var addEntry = fletAdapter.interceptMoves(move);

  function move(state, title, url) {
    if (delayedMoves) {
      delayedMoves.push([state, title, url]);
      return;
    }
    var place = placeOf(url);
    var position = trail.indexOf(place);
    var present = trail.length - 1;
    var isNew = position < 0;
    if (isNew && !mayAddEntry && place === justLeft) {
      // Back has only closed a panel, and the app stays where it was.
      trail.push(place);
      delayedMoves = [[state, title, url]];
      history.forward();
    } else if (position === present || (isNew && (place === replacement || !mayAddEntry))) {
      trail[present] = place;
      history.replaceState(state, title, url);
    } else if (isNew) {
      trail.push(place);
      addEntry(state, title, url);
    } else {
      delayedMoves = [[state, title, url]];
      history.go(position - present);
    }
    if (place === replacement) replacement = null;
  }

  function browserMoved(event) {
    var place = placeOf(location.href);
    var position = trail.indexOf(place);
    var isNew = position < 0;
    var moves = delayedMoves;
    // An entry that has no state yet was made by a link, and not reached by Back or Forward.
    var isByBrowsersButton = !moves && event.state !== null;
    var isOneStepBack = isByBrowsersButton && !isNew && position === trail.length - 2;
    justLeft = isOneStepBack ? trail[position + 1] : null;
    if (isByBrowsersButton) mayAddEntry = false;
    trail = isNew ? [place] : trail.slice(0, position + 1);
    delayedMoves = null;
    if (!moves || isNew) return;
    // The app asked for this move itself and may have moved on since, so it must not hear of it.
    event.stopImmediatePropagation();
    moves.forEach(function (delayed) { move.apply(null, delayed); });
  }

  link.on("instead", function (address) { replacement = placeOf("#" + address); });
  addEventListener("popstate", browserMoved);
  ["pointerup", "click", "keydown"].forEach(function (kind) {
    addEventListener(kind, function () { mayAddEntry = true; }, { capture: true });
  });
}
