"""Getting the offline app onto a home screen, and onto a friend's phone."""

import flet as ft

from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.frame import card, screen
from scorer.widgets.layout import Layout
from scorer.widgets.sharing import link_buttons, qr_code
from scorer.widgets.text import heading, muted, read_separately, selectable, text

_LARGEST_CODE = 300


def install(shell: Shell, _: None) -> ft.Control:
    t = shell.t
    abilities = shell.abilities
    why = t(
        "A browser may erase a site’s data when it runs short of room. An installed app is safer."
    )
    steps = [
        t("In the browser’s menu or address bar, choose Install, if it is offered."),
        t("Your games will be in the installed app."),
    ]
    if abilities.system == "ios":
        why = t(
            "Safari erases a site’s data after a week without a visit. An app on the home screen "
            "keeps it, but does not get Safari’s games by itself."
        )
        steps = [
            t("Save a backup, with the button below."),
            t("Tap Safari’s Share button, then Add to Home Screen."),
            t("Open the app from the home screen, while you have a signal."),
            t("There, tap Bring games in, then Pick a file, and choose the backup."),
        ]
    elif abilities.system == "android":
        steps[0] = t("Open the browser’s menu and tap Add to Home screen, then Install.")
    how = [
        heading(t("Install the app")),
        card([read_separately(text(f"{n}. {step}")) for n, step in enumerate(steps, 1)]),
    ]
    if abilities.installed:
        why = t("The app is installed, but this device has not promised to keep its data.")
        how = []
    body = [
        text(why),
        *how,
        muted(t("A backup now and then is the surest way.")),
        button(t("Backup and import"), shell.link("backup"), ft.Icons.SAVE_ALT, primary=True),
    ]
    return screen(shell, t("Keep your games"), body)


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
