"""Which function draws each screen. Each is imported when first shown, to keep the start quick."""

from collections.abc import Callable
from typing import assert_never

import flet as ft

from scorer.display.window import Window
from scorer.features.play.state.actions import MoveTo
from scorer.features.play.state.panels import Help, Menu
from scorer.features.statistics.state.people_form import JoinWith, Rename
from scorer.library.access import Role
from scorer.shell.look_alikes import WhoIsMeant
from scorer.shell.messages import Panel, Question
from scorer.shell.routes import Screen

Draw = Callable[[Window], ft.Control]


def drawer_for(window: Window) -> Draw:
    role, desk, screen = window.visitor.role, window.open_desk, window.navigator.route.screen
    if role is Role.WATCHER:
        from scorer.features.play.views.watch import watch

        return watch
    if role is Role.STRANGER or (desk and desk.open_game.deleted):
        from scorer.display import dead_ends

        return dead_ends.no_key if role is Role.STRANGER else dead_ends.deleted
    if screen is Screen.PLAY and window.pad.draft is None:
        from scorer.features.play.views.results import results

        return results
    # A correction whose deal was changed from elsewhere gives way to the sheet.
    return load(
        Screen.SHEET if screen is Screen.CORRECTION and window.pad.draft is None else screen
    )


def load(screen: Screen) -> Draw:
    match screen:
        case Screen.HOME:
            from scorer.features.history.views.home import home

            return home
        case Screen.HISTORY:
            from scorer.features.history.views.history import history

            return history
        case Screen.SEASON:
            from scorer.features.statistics.views.season import season

            return season
        case Screen.SEASON_EXPORT:
            from scorer.features.statistics.views.season_export import season_export

            return season_export
        case Screen.SEASON_PICTURE:
            from scorer.features.statistics.views.season_export import season_picture

            return season_picture
        case Screen.PEOPLE:
            from scorer.features.statistics.views.people import people

            return people
        case Screen.PERSON:
            from scorer.features.statistics.views.people import person

            return person
        case Screen.NEW_GAME:
            from scorer.features.setup.views.new_game import new_game

            return new_game
        case Screen.OLD_GAME:
            from scorer.features.setup.views.new_game import old_game

            return old_game
        case Screen.RULES:
            from scorer.features.setup.views.rules import rules

            return rules
        case Screen.SETTINGS:
            from scorer.features.setup.views.settings import settings

            return settings
        case Screen.PLAY | Screen.CORRECTION:
            from scorer.features.play.views.play import play

            return play
        case Screen.CHART:
            from scorer.features.play.views.results import chart_screen

            return chart_screen
        case Screen.SHEET:
            from scorer.features.play.views.sheet import sheet

            return sheet
        case Screen.SEATING:
            from scorer.features.corrections.views.forms import seating

            return seating
        case Screen.ADJUSTMENTS:
            from scorer.features.corrections.views.forms import adjustments

            return adjustments
        case Screen.PAPER:
            from scorer.features.corrections.views.forms import paper

            return paper
        case Screen.PAPER_TOTALS:
            from scorer.features.corrections.views.forms import paper_totals

            return paper_totals
        case Screen.HOUSE_RULES:
            from scorer.features.corrections.views.forms import house_rules

            return house_rules
        case Screen.STAKE:
            from scorer.features.corrections.views.forms import stake

            return stake
        case Screen.NOTE:
            from scorer.features.corrections.views.forms import note

            return note
        case Screen.DATE:
            from scorer.features.corrections.views.forms import date

            return date
        case Screen.TABLE:
            from scorer.features.corrections.views.table import table

            return table
        case Screen.NEW_TABLE:
            from scorer.features.corrections.views.forms import new_table

            return new_table
        case Screen.DIFFERENCES:
            from scorer.features.corrections.views.differences import differences

            return differences
        case Screen.BACKUP:
            from scorer.features.sharing.views.backup import backup

            return backup
        case Screen.EXPORT:
            from scorer.features.sharing.views.export import export

            return export
        case Screen.PICTURE:
            from scorer.features.sharing.views.export import picture

            return picture
        case Screen.HAND_OVER:
            from scorer.features.sharing.views.links import hand_over

            return hand_over
        case Screen.INCOMING:
            from scorer.features.sharing.views.links import incoming

            return incoming
        case Screen.INSTALL:
            from scorer.features.sharing.views.install import install

            return install
        case Screen.FRIEND:
            from scorer.features.sharing.views.install import friend

            return friend
        case Screen.INVITE:
            from scorer.features.sharing.views.invite import invite

            return invite
    assert_never(screen)


def panel_for(window: Window, shown: Panel) -> ft.Control:
    match shown:
        case Question():
            from scorer.widgets.panel import question

            return question(window, shown)
        case WhoIsMeant():
            from scorer.widgets.look_alikes import who_is_meant

            return who_is_meant(window, shown)
        case Menu():
            from scorer.features.play.views.menu import menu

            return menu(window)
        case Help():
            from scorer.features.play.views.menu import help_panel

            return help_panel(window, shown)
        case MoveTo():
            from scorer.features.play.views.sheet import move_targets

            return move_targets(window, shown)
        case Rename():
            from scorer.features.statistics.views.people import rename_panel

            return rename_panel(window, shown)
        case JoinWith():
            from scorer.features.statistics.views.people import join_panel

            return join_panel(window, shown)
    raise TypeError(shown)
