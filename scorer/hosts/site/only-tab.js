// Lets one tab at a time run the offline app.

const OTHER_TAB_WAIT_MS = 700;

// Two tabs would each hold their own copy of the games, and overwrite each other's. So a second
// tab waits for the first to close. If it was opened by a game's link, it passes that link on.
async function becomeTheOnlyTab() {
  const tabs = new BroadcastChannel(`barnabasky ${SITE}`);
  const isGameLink = hash => typeof hash === "string" && hash.startsWith("#/add/");

  function giveWay() {
    if (isGameLink(location.hash)) {
      tabs.postMessage(location.hash);
      boot.say("passedOn");
    } else {
      boot.say("elsewhere");
    }
    onhashchange = giveWay;
  }

  const timer = setTimeout(giveWay, OTHER_TAB_WAIT_MS);
  try {
    await takeLockForGood();
  } finally {
    clearTimeout(timer);
  }
  onhashchange = null;
  tabs.onmessage = ({ data }) => { if (isGameLink(data)) location.hash = data; };
}

function takeLockForGood() {
  return new Promise((resolve, reject) => {
    function hold() {
      resolve();
      return new Promise(() => {}); // The lock is held until this settles, which it never does.
    }
    navigator.locks.request("barnabasky", hold).catch(() => reject("blocked"));
  });
}
