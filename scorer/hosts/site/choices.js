// Buttons on the loading screen, for when the start needs the visitor's decision.

const CHOICE_STYLE = `box-sizing: border-box; width: 17em; max-width: 100%; padding: 13px;
  border: 1px solid #f6d584; border-radius: 14px; background: none; color: inherit; font: inherit;
  font-weight: bold; text-decoration: none`;

function addChoice(tag, properties) {
  const choice = Object.assign(document.createElement(tag), properties);
  choice.className = "choice";
  choice.style.cssText = CHOICE_STYLE;
  document.getElementById("loading").append(choice);
  return choice;
}

function removeChoices() {
  for (const choice of document.querySelectorAll("#loading .choice")) choice.remove();
}
