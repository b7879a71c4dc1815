// Lets one tab at a time run the offline app. Two would each hold their own copy of the games,
// and overwrite each other's.

const LOCK = "barnabasky";
const OTHER_TAB_WAIT_MS = 700;

// A second tab waits for the first to close. If it was opened by a game's link, it passes that
// link on. The first may be asleep where nobody can find it, so the second can also take its lock.
async function becomeTheOnlyTab() {
  const tabs = new BroadcastChannel(`barnabasky ${SITE}`);
  const isGameLink = hash => typeof hash === "string" && hash.startsWith("#/add/");
  const waiting = new AbortController();

  function giveWay() {
    if (isGameLink(location.hash)) {
      tabs.postMessage(location.hash);
      boot.say("passedOn");
    } else {
      boot.say("elsewhere");
    }
    onhashchange = giveWay;
  }

  // database.js already refuses this tab's writes. A hidden tab does not reload yet, because it
  // would queue for the lock and win it at the other tab's next reload.
  function stepDown() {
    tabs.close();
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else location.reload();
  }

  let timer;
  try {
    await new Promise((held, refused) => {
      function steal() {
        removeChoices();
        waiting.abort();
        holdLock({ steal: true }, stepDown).then(held, refused);
      }
      timer = setTimeout(() => {
        giveWay();
        addChoice("button", { textContent: boot.words.useItHere, onclick: steal });
      }, OTHER_TAB_WAIT_MS);
      holdLock({ signal: waiting.signal }, stepDown).then(held, failure => {
        if (!waiting.signal.aborted) refused(failure);
      });
    });
  } finally {
    clearTimeout(timer);
    removeChoices();
  }
  onhashchange = null;
  tabs.onmessage = ({ data }) => { if (isGameLink(data)) location.hash = data; };
}

// Ends once the lock is ours. It stays so until the tab closes, or until `onStolen` is called.
function holdLock(options, onStolen) {
  return new Promise((resolve, reject) => {
    let wasGranted = false;
    function hold() {
      wasGranted = true;
      resolve();
      return new Promise(() => {}); // The lock is held until this settles, which it never does.
    }
    navigator.locks.request(LOCK, options, hold).catch(() => {
      if (wasGranted) onStolen();
      else reject("blocked");
    });
  });
}
