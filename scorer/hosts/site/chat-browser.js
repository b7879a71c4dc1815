// A chat app opens links in a browser of its own. On an iPhone that cannot run the app. On Android
// it can, but the games stay inside the chat app, and downloads are dropped without a word.

const CHAT_WORDS = {
  en: {
    why: "This is a chat app's own browser, where games get lost. Open the link in your usual browser. If you have the app, copy a game's link and paste it there, under Settings → Backup and import.",
    open: "Open in your browser",
    copy: "Copy the link",
    copied: "Copied",
    link: "Link",
    stay: "Go on here anyway",
    cannotRun: "The app cannot run in this chat app. Please open the link in your usual browser.",
  },
  cs: {
    why: "Tohle je prohlížeč uvnitř chatu a partie by se v něm ztratily. Otevřete odkaz ve svém běžném prohlížeči. Pokud už aplikaci máte, odkaz na partii zkopírujte a vložte ho v ní do Nastavení → Záloha a import.",
    open: "Otevřít v prohlížeči",
    copy: "Zkopírovat odkaz",
    copied: "Zkopírováno",
    link: "Odkaz",
    stay: "Přesto pokračovat tady",
    cannotRun: "Uvnitř tohoto chatu aplikace nepoběží. Otevřete odkaz ve svém běžném prohlížeči.",
  },
};
// "wv" marks any browser that is built into an Android app.
const CHAT_AGENTS = /; wv\)|FBAN|FBAV|FB_IAB|Instagram|Snapchat|MicroMessenger|\bLine\//;
const STAYS_NOTE = "barnabasky stays in the chat app";

function isChatBrowser() {
  const agent = navigator.userAgent;
  // Every real browser on an iPhone calls itself Safari. A home-screen app does not.
  const isInsideIosApp = /Mobile\//.test(agent) && !/Safari\//.test(agent) && !navigator.standalone;
  return isInsideIosApp || CHAT_AGENTS.test(agent);
}

// An address that the phone hands to its usual browser.
function addressForUsualBrowser() {
  if (!/Android/.test(navigator.userAgent)) return `x-safari-${location.href}`;
  const [scheme] = location.protocol.split(":");
  return `${location.href.replace(scheme, "intent")}#Intent;scheme=${scheme};end`;
}

function hasChosenToStay() {
  try {
    return Boolean(localStorage[STAYS_NOTE]);
  } catch {
    return false; // The browser blocks local storage.
  }
}

function offerToCopyLink(words) {
  const field = addChoice("input", { value: location.href, readOnly: true });
  field.setAttribute("aria-label", words.link);
  const button = addChoice("button", { textContent: words.copy });
  // Such browsers often withhold `navigator.clipboard`. If this fails too, the link is selected.
  button.onclick = () => {
    field.select();
    if (document.execCommand("copy")) button.textContent = words.copied;
  };
}

// Ends at once in a real browser, and in a chat app's only if the visitor chooses to stay.
async function offerToLeaveChatBrowser() {
  if (!isChatBrowser() || hasChosenToStay()) return;
  const words = inPageLanguage(CHAT_WORDS);
  const cover = document.getElementById("loading");
  const message = document.getElementById("loading-text");
  // The choices may need more room than a small phone has.
  cover.style.overflowY = "auto";
  cover.style.justifyContent = "flex-start";
  cover.querySelector("progress").style.display = "none";
  message.textContent = words.why;

  addChoice("a", { textContent: words.open, href: addressForUsualBrowser() });
  offerToCopyLink(words);
  await new Promise(stay => {
    function stayIfPossible() {
      if (navigator.serviceWorker) stay();
      else message.textContent = words.cannotRun;
    }
    addChoice("button", { textContent: words.stay, onclick: stayIfPossible });
  });
  removeChoices();
  cover.style.justifyContent = "";
  try {
    localStorage[STAYS_NOTE] = "yes";
  } catch { /* The next visit asks again. */ }
}
