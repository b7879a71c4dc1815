// A chat app opens links in a browser of its own. On an iPhone that cannot run the app. On Android
// it can, but the games stay inside the chat app, and downloads are dropped without a word.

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

function offerToCopyLink() {
  const field = addChoice("input", { value: location.href, readOnly: true });
  field.setAttribute("aria-label", boot.words.link);
  const button = addChoice("button", { textContent: boot.words.copyLink });
  // Such browsers often withhold `navigator.clipboard`. If this fails too, the link is selected.
  button.onclick = () => {
    field.select();
    if (document.execCommand("copy")) button.textContent = boot.words.copied;
  };
}

// Ends at once in a real browser, and in a chat app's only if the visitor chooses to stay.
async function offerToLeaveChatBrowser() {
  link.greeting.inChat = isChatBrowser();
  if (!link.greeting.inChat || hasChosenToStay()) return;
  const message = document.getElementById("loading-text");
  document.querySelector("#loading progress").style.display = "none";
  message.textContent = boot.words.inChat;

  addChoice("a", { textContent: boot.words.openInBrowser, href: addressForUsualBrowser() });
  offerToCopyLink();
  await new Promise(stay => {
    function stayIfPossible() {
      if (navigator.serviceWorker) stay();
      else message.textContent = boot.words.cannotRunInChat;
    }
    addChoice("button", { textContent: boot.words.stayInChat, onclick: stayIfPossible });
  });
  removeChoices();
  try {
    localStorage[STAYS_NOTE] = "yes";
  } catch { /* The next visit asks again. */ }
}
