"""Which function draws each screen. Each is imported when first shown, to keep the start quick."""

from collections.abc import Callable
from typing import assert_never

import flet as ft

from scorer.app.corrections.actions import MoveTo
from scorer.app.history.people_form import JoinWith, Rename
from scorer.app.play.panels import Help, Menu
from scorer.app.shell.look_alikes import WhoIsMeant
from scorer.app.shell.messages import Panel, Question
from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.library.access import Role

Draw = Callable[[Window], ft.Control]


def drawer_for(window: Window) -> Draw:
    role, desk, screen = window.visitor.role, window.open_desk, window.navigator.route.screen
    if role is Role.WATCHER:
        from scorer.ui.play.watch import watch

        return watch
    if role is Role.STRANGER or (desk and desk.game.deleted):
        from scorer.ui import dead_ends

        return dead_ends.no_key if role is Role.STRANGER else dead_ends.deleted
    if screen is Screen.PLAY and window.pad.draft is None:
        from scorer.ui.play.results import results

        return results
    # A correction whose deal was changed from elsewhere gives way to the sheet.
    return load(
        Screen.SHEET if screen is Screen.CORRECTION and window.pad.draft is None else screen
    )


def load(screen: Screen) -> Draw:
    match screen:
        case Screen.HOME:
            from scorer.ui.history.home import home

            return home
        case Screen.HISTORY:
            from scorer.ui.history.history import history

            return history
        case Screen.SEASON:
            from scorer.ui.history.season import season

            return season
        case Screen.SEASON_EXPORT:
            from scorer.ui.history.season_export import season_export

            return season_export
        case Screen.SEASON_PICTURE:
            from scorer.ui.history.season_export import season_picture

            return season_picture
        case Screen.PEOPLE:
            from scorer.ui.history.people import people

            return people
        case Screen.PERSON:
            from scorer.ui.history.people import person

            return person
        case Screen.NEW_GAME:
            from scorer.ui.setup.new_game import new_game

            return new_game
        case Screen.OLD_GAME:
            from scorer.ui.setup.new_game import old_game

            return old_game
        case Screen.RULES:
            from scorer.ui.setup.rules import rules

            return rules
        case Screen.SETTINGS:
            from scorer.ui.setup.settings import settings

            return settings
        case Screen.PLAY | Screen.CORRECTION:
            from scorer.ui.play.play import play

            return play
        case Screen.CHART:
            from scorer.ui.play.results import chart_screen

            return chart_screen
        case Screen.SHEET:
            from scorer.ui.corrections.sheet import sheet

            return sheet
        case Screen.SEATING:
            from scorer.ui.corrections.forms import seating

            return seating
        case Screen.ADJUSTMENTS:
            from scorer.ui.corrections.forms import adjustments

            return adjustments
        case Screen.PAPER:
            from scorer.ui.corrections.forms import paper

            return paper
        case Screen.PAPER_TOTALS:
            from scorer.ui.corrections.forms import paper_totals

            return paper_totals
        case Screen.HOUSE_RULES:
            from scorer.ui.corrections.forms import house_rules

            return house_rules
        case Screen.STAKE:
            from scorer.ui.corrections.forms import stake

            return stake
        case Screen.NOTE:
            from scorer.ui.corrections.forms import note

            return note
        case Screen.DATE:
            from scorer.ui.corrections.forms import date

            return date
        case Screen.TABLE:
            from scorer.ui.corrections.table import table

            return table
        case Screen.NEW_TABLE:
            from scorer.ui.corrections.forms import new_table

            return new_table
        case Screen.DIFFERENCES:
            from scorer.ui.corrections.differences import differences

            return differences
        case Screen.BACKUP:
            from scorer.ui.transfer.backup import backup

            return backup
        case Screen.EXPORT:
            from scorer.ui.transfer.export import export

            return export
        case Screen.PICTURE:
            from scorer.ui.transfer.export import picture

            return picture
        case Screen.HAND_OVER:
            from scorer.ui.transfer.links import hand_over

            return hand_over
        case Screen.INCOMING:
            from scorer.ui.transfer.links import incoming

            return incoming
        case Screen.INSTALL:
            from scorer.ui.transfer.install import install

            return install
        case Screen.FRIEND:
            from scorer.ui.transfer.install import friend

            return friend
        case Screen.INVITE:
            from scorer.ui.sharing.invite import invite

            return invite
    assert_never(screen)


def panel_for(window: Window, shown: Panel) -> ft.Control:
    match shown:
        case Question():
            from scorer.ui.widgets.panel import question

            return question(window, shown)
        case WhoIsMeant():
            from scorer.ui.widgets.look_alikes import who_is_meant

            return who_is_meant(window, shown)
        case Menu():
            from scorer.ui.play.menu import menu

            return menu(window)
        case Help():
            from scorer.ui.play.menu import help_panel

            return help_panel(window, shown)
        case MoveTo():
            from scorer.ui.corrections.sheet import move_targets

            return move_targets(window, shown)
        case Rename():
            from scorer.ui.history.people import rename_panel

            return rename_panel(window, shown)
        case JoinWith():
            from scorer.ui.history.people import join_panel

            return join_panel(window, shown)
    raise TypeError(shown)
