"""Getting the offline app onto a home screen, and onto a friend's phone."""

import flet as ft

from scorer.i18n import Translator
from scorer.shell.device import Abilities
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.frame import card, screen
from scorer.widgets.layout import Layout
from scorer.widgets.sharing import link_buttons, qr_code
from scorer.widgets.text import heading, muted, read_separately, selectable, text

_LARGEST_CODE = 300


def install(shell: Shell, has_games: bool) -> ft.Control:
    """An iPhone that has games needs a backup to carry them over."""
    t = shell.t
    backup = button(t("Backup and import"), shell.link("backup"), ft.Icons.SAVE_ALT, primary=True)
    about_backups = [muted(t("A backup now and then is the surest way.")), backup]
    body: list[ft.Control] = [text(_why(t, shell.abilities))]
    if not shell.abilities.installed:
        steps = _steps(t, shell.abilities.system, has_games=has_games)
        lines = [read_separately(text(f"{n}. {step}")) for n, step in enumerate(steps, 1)]
        body += [heading(t("Install the app")), card(lines)]
    return screen(shell, t("Keep your games"), body + about_backups if has_games else body)


def _why(t: Translator, abilities: Abilities) -> str:
    if abilities.installed and abilities.storage_at_risk:
        return t("The app is installed, but this device has not promised to keep its data.")
    if abilities.installed:
        return t("The app is installed. It works with no signal.")
    if abilities.system == "ios":
        return t(
            "Safari erases a site’s data after a week without a visit. An app on the home screen "
            "keeps it, but does not get Safari’s games by itself."
        )
    return t(
        "A browser may erase a site’s data when it runs short of room. An installed app is safer."
    )


def _steps(t: Translator, system: str, *, has_games: bool) -> list[str]:
    if system != "ios":
        on_android = t("Open the browser’s menu and tap Add to Home screen, then Install.")
        elsewhere = t("In the browser’s menu or address bar, choose Install, if it is offered.")
        first = on_android if system == "android" else elsewhere
        return [first, t("Your games will be in the installed app.")]
    steps = [
        t("Tap Safari’s Share button, then Add to Home Screen."),
        t("Open the app from the home screen, while you have a signal."),
    ]
    if not has_games:
        return steps
    return [
        t("Save a backup, with the button below."),
        *steps,
        t("There, tap Bring games in, then Pick a file, and choose the backup."),
    ]


def friend(shell: Shell, _: None) -> ft.Control:
    t = shell.t
    site = shell.outgoing.site
    if not site:
        return screen(
            shell,
            t("Send the app to a friend"),
            [text(t("First enter the app’s address in Settings."))],
        )
    body = [
        card(
            [qr_code(shell, site, min(Layout.current().in_card, _LARGEST_CODE)), selectable(site)]
        ),
        link_buttons(shell, site),
        muted(
            t(
                "They scan this with the camera, then choose Add to Home Screen. Your games are "
                "not in it."
            )
        ),
    ]
    return screen(shell, t("Send the app to a friend"), body)
