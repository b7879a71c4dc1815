// Flet can only add to the browser's history. Going back for real keeps the back button true.

function keepHistoryShort() {
  // The key of a shared table may be renewed, so it is no part of a place.
  function placeOf(url) { return (new URL(url, location.href).hash || "#/").split("?")[0]; }

  var push = history.pushState.bind(history), trail = [placeOf(location.href)], instead = null;
  var waiting = null; // While we are going back: the moves asked for in the meantime.
  link.on("instead", function (address) { instead = placeOf("#" + address); });

  history.pushState = function (state, title, url) {
    if (waiting) return void waiting.push(arguments);
    var place = placeOf(url), at = trail.indexOf(place), last = trail.length - 1;
    if (at === last || (at < 0 && place === instead)) {
      trail[last] = place;
      history.replaceState(state, title, url);
    } else if (at < 0) {
      trail.push(place);
      push(state, title, url);
    } else {
      waiting = [arguments];
      history.go(at - last);
    }
    if (place === instead) instead = null;
  };

  addEventListener("popstate", function (event) {
    var place = placeOf(location.href), at = trail.indexOf(place), moves = waiting;
    trail = at >= 0 ? trail.slice(0, at + 1) : [place];
    waiting = null;
    if (!moves || at < 0) return;
    // The app asked for this move, and may be further on by now.
    event.stopImmediatePropagation();
    moves.forEach(function (move) { history.pushState.apply(history, move); });
  });
}
