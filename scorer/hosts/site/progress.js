// The loading screen's bar: the bytes downloaded, and the steps of the start that are done.

const progress = (() => {
  // About the share of a first visit's time that the download takes.
  const DOWNLOAD_SHARE = 0.85;
  // The last step, the app's first screen, takes the bar away.
  const STEPS = ["pythonLoaded", "appImported", "clientDrawn", "firstScreen"];
  const stepsDone = new Set();
  let downloadShare = 0;
  let downloaded = 1;

  function show() {
    const started = stepsDone.size / STEPS.length;
    const done = downloadShare * downloaded + (1 - downloadShare) * started;
    boot.say(downloaded < 1 ? "downloading" : "starting", done);
  }

  // `share` runs from 0 to 1. The start of an installed app never calls this.
  function download(share) {
    downloaded = downloadShare ? Math.max(downloaded, Math.min(share, 1)) : share;
    downloadShare = DOWNLOAD_SHARE;
    show();
  }

  function reach(step) {
    stepsDone.add(step);
    show();
  }

  return { download, reach, show };
})();
