// iOS may end the process that holds IndexedDB while the app sleeps. Only a reload brings the
// database back, and a home-screen app has no button for that, so the page reloads itself.

const UNSAVED_NOTE = "barnabasky unsaved";
const CALM_AFTER_RELOAD_MS = 60000;

// Must end before Python opens the database, and may begin only in the tab that holds the lock.
async function guardAgainstLostStorage() {
  const unsavedDrafts = takeUnsavedNote();
  if (unsavedDrafts) {
    link.greeting.restarted = true;
    await storeDrafts(unsavedDrafts).catch(console.error);
  }

  // A fault that a reload does not mend must not reload the page again and again.
  const [navigation] = performance.getEntriesByType("navigation");
  let mayReload = navigation?.type !== "reload" && !unsavedDrafts;
  link.on("ready", () => setTimeout(() => { mayReload = true; }, CALM_AFTER_RELOAD_MS));

  // database.js is the other end.
  const losses = new BroadcastChannel(`barnabasky lost ${SITE}`);
  losses.onmessage = ({ data: drafts }) => {
    if (!mayReload) return;
    mayReload = false;
    try {
      sessionStorage[UNSAVED_NOTE] = drafts;
    } catch { /* The entry is then as it was last stored. */ }
    location.reload();
  };
}

function takeUnsavedNote() {
  try {
    const note = sessionStorage.getItem(UNSAVED_NOTE);
    sessionStorage.removeItem(UNSAVED_NOTE);
    return note;
  } catch {
    return null; // The browser blocks session storage.
  }
}

async function storeDrafts(drafts) {
  const { openDatabase } = await import("./database.js");
  const database = await openDatabase();
  await database.commit(drafts, false);
}
