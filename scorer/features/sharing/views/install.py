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
    t = shell.t
    abilities = shell.abilities
    body: list[ft.Control] = [text(_why(t, abilities))]
    if not abilities.installed:
        body += [heading(t("Install the app")), *_how(shell, has_games=has_games)]
    if has_games and not abilities.in_chat:
        backup = button(
            t("Backup and import"),
            shell.link("backup"),
            ft.Icons.SAVE_ALT,
            primary=abilities.install is None,
        )
        body += [muted(t("A backup now and then is the surest way.")), backup]
    return screen(shell, t("Keep your games"), body)


def _why(t: Translator, abilities: Abilities) -> str:
    if abilities.installed and abilities.storage_at_risk:
        return t("The app is installed, but this device has not promised to keep its data.")
    if abilities.installed:
        return t("The app is installed. It works with no signal.")
    if abilities.in_chat:
        return t("This is a chat app’s own browser. It loses games, and cannot install the app.")
    if abilities.installing_leaves_games_behind:
        return t(
            "Safari erases a site’s data after a week without a visit. An installed app keeps it, "
            "but does not get Safari’s games by itself."
        )
    return t(
        "A browser may erase a site’s data when it runs short of room. An installed app is safer."
    )


def _how(shell: Shell, *, has_games: bool) -> list[ft.Control]:
    t = shell.t
    abilities = shell.abilities
    if abilities.in_chat:
        steps = _steps_out_of_a_chat(t, has_games=has_games)
        return [_numbered(steps), link_buttons(shell, abilities.site)]
    if abilities.installing_leaves_games_behind:
        return [_numbered(_steps_in_safari(t, abilities, has_games=has_games))]
    games_follow = text(t("Your games will be in the installed app."))
    if abilities.install:
        accept = shell.gate.tap(abilities.install)
        return [button(t("Install"), accept, ft.Icons.INSTALL_MOBILE, primary=True), games_follow]
    if abilities.system == "android":
        return [_numbered(_steps_on_android(t)), games_follow]
    step = t("In the browser’s menu or address bar, choose Install, if it is offered.")
    return [card([text(step)]), games_follow]


def _numbered(steps: list[str]) -> ft.Control:
    return card([read_separately(text(f"{n}. {step}")) for n, step in enumerate(steps, 1)])


def _steps_on_android(t: Translator) -> list[str]:
    return [
        t(
            "In the browser’s menu, tap Install and create shortcut. Older browsers call it Add "
            "to Home screen or Install app."
        ),
        t("Tap Install."),
    ]


def _steps_in_safari(t: Translator, abilities: Abilities, *, has_games: bool) -> list[str]:
    """It takes a backup to carry the games over."""
    if abilities.in_mac_safari:
        steps = [
            t("In Safari’s File menu, choose Add to Dock. It needs macOS 14 or later."),
            t("Open the app from the Dock, while you are online."),
        ]
    else:
        steps = [
            t("Tap Safari’s Share button. If you see none, it is in the ••• menu by the address."),
            t("Tap Add to Home Screen. It may be further down, or under View More."),
            t("Open the app from the home screen, while you have a signal."),
        ]
    if not has_games:
        return steps
    return [
        t("Save a backup, with the button below."),
        *steps,
        t("There, tap Bring games in, then Pick a file, and choose the backup."),
    ]


def _steps_out_of_a_chat(t: Translator, *, has_games: bool) -> list[str]:
    """No backup can be saved there, so each game leaves as a link."""
    steps = [
        t("Copy the app’s address below, and open it in your usual browser."),
        t("There, open Settings, then Install the app."),
    ]
    if not has_games:
        return steps
    return [
        *steps,
        t("Back here, choose Hand over in a game’s menu, and copy its link."),
        t("Paste it in the installed app, in Settings, under Backup and import."),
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
                "They scan this with the camera, then choose Install the app in its Settings. "
                "Your games are not in it."
            )
        ),
    ]
    return screen(shell, t("Send the app to a friend"), body)
