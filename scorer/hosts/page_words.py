"""What the web page says before Python runs. It is written into the page, in every language."""

import html
import json

from scorer.i18n import LANGUAGES, marked, translator

FILES_WITH_WORDS = ("index.html", "manifest.json", "404.html")

_FOR_SCRIPTS = {
    "about": marked("Keeps the score of the Czech card game, in place of pencil and paper."),
    "starting": marked("Shuffling the cards…"),
    "downloading": marked("Downloading the app. From then on it works with no network."),
    "tooOld": marked(
        "This browser cannot run the app. Please update it, or use a recent Chrome, Firefox or "
        "Safari. An iPhone needs iOS 16.4 or later."
    ),
    "insecure": marked("The app needs a secure address. Please open it through https://."),
    "elsewhere": marked(
        "Barnabášky is open in another tab or window. Close that one, and the app will start here."
    ),
    "passedOn": marked(
        "The game has gone to the tab or window where Barnabášky is already open. Switch there "
        "to add it, or close that one and add it here."
    ),
    "blocked": marked(
        "The browser does not let the app store games. Allow site data, or leave private "
        "browsing, and reload."
    ),
    "notInstalled": marked(
        "The app could not be stored for use with no network. Check the connection and free "
        "space, then reload."
    ),
    "restarting": marked(
        "The browser has stopped drawing the app, so it will start again in a moment. Your "
        "games are safe."
    ),
    "failed": marked("The app could not start. Your games are safe; please reload the page."),
    "useItHere": marked("Use it here"),
    "inChat": marked(
        "This is a chat app's own browser, where games get lost. Open the link in your usual "
        "browser. If you have the app, copy a game's link and paste it there, under Settings → "
        "Backup and import."
    ),
    "openInBrowser": marked("Open in your browser"),
    "copyLink": marked("Copy the link"),
    "copied": marked("Copied"),
    "link": marked("Link"),
    "stayInChat": marked("Go on here anyway"),
    "cannotRunInChat": marked(
        "The app cannot run in this chat app. Please open the link in your usual browser."
    ),
}
"""A script finds these in `boot.words`, in the language of its visitor."""
_PLACE_FOR_SCRIPTS = "{ en: {} }"

# Where no script runs, as in a chat's preview, the reader is unknown and gets every language.
_DESCRIPTION = marked("Keeps the score of the Czech card game, even with no signal.")
_SHORT_DESCRIPTION = marked("Score keeper for Barnabášky")
_NEEDS_SCRIPT = marked("Please turn JavaScript on.")
_NOT_FOUND = marked("There is nothing at this address. Check that the link is whole.")


def with_words(file: bytes) -> bytes:
    """Fills the places for words in one of `FILES_WITH_WORDS`."""
    words_by_place = {
        _PLACE_FOR_SCRIPTS: _as_json(_words_for_scripts()),
        "$description": html.escape(_in_every_language(_DESCRIPTION)),
        '"$short_description"': _as_json(_in_every_language(_SHORT_DESCRIPTION)),
        "$needs_script": html.escape(_in_every_language(_NEEDS_SCRIPT)),
        "$not_found": _paragraphs(_NOT_FOUND),
    }
    for place, words in words_by_place.items():
        file = file.replace(place.encode(), words.encode())
    return file


def _words_for_scripts() -> dict[str, dict[str, str]]:
    by_language = {}
    for language in LANGUAGES:
        t = translator(language)
        by_language[language] = {name: t(message) for name, message in _FOR_SCRIPTS.items()}
    return by_language


def _in_every_language(message: str) -> str:
    return " · ".join(translator(language)(message) for language in LANGUAGES)


def _paragraphs(message: str) -> str:
    paragraphs = []
    for language in LANGUAGES:
        words = html.escape(translator(language)(message))
        paragraphs.append(f'<p lang="{language}">{words}</p>')
    return "".join(paragraphs)


def _as_json(value: object) -> str:
    # Inside a script, a "<" could begin the tag that ends it.
    return json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")
