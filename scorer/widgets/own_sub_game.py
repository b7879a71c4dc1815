"""The screen on which one of a table's own sub-games is defined."""

import flet as ft

from scorer.i18n import Translator
from scorer.i18n.refusals import explain
from scorer.i18n.wording import wording_of
from scorer.rules import own
from scorer.rules.errors import Refusal
from scorer.rules.subgames import Aim
from scorer.shell.forms.inputs import PointsInput
from scorer.shell.rules_editor import RulesEditor
from scorer.shell.shell import Shell
from scorer.shell.sub_game_form import Kind, SubGameForm, ThingFields
from scorer.widgets import theme
from scorer.widgets.buttons import button, choice_chips, entry_row, icon_button, toggle
from scorer.widgets.fields import field, name_field, points_field
from scorer.widgets.frame import card, hint, menu_card, screen
from scorer.widgets.pad_preview import pad_preview
from scorer.widgets.text import (
    Controls,
    column,
    even_row,
    heading,
    muted,
    read_separately,
    row,
    text,
)


def sub_game_screen(shell: Shell, editor: RulesEditor, players: int) -> ft.Control:
    """`players` is how many get cards."""
    t = shell.t
    fields = editor.opened
    if fields is None:
        return screen(shell, t("Your sub-game"), [text(t("These rules have no such sub-game."))])
    is_fixed = fields.key in editor.recorded
    body = [
        name_field(shell, t("Name of the sub-game"), fields.name, editor.name_problem(fields)),
        heading(t("What scores")),
        _fixed_kind(t, fields) if is_fixed else _kinds(shell, fields),
        column(_fields_of_kind(shell, editor, fields), 12),
        heading(t("How it will look")),
        _preview(shell, fields, players),
        heading(t("When it is played")),
        *_place(shell, editor, fields),
    ]
    done = button(t("Done"), shell.gate.tap(editor.finish_sub_game, fields), primary=True)
    return screen(shell, t("Your sub-game"), body, [done])


def _kinds_in_words(t: Translator) -> dict[Kind, tuple[str, str]]:
    return {
        Kind.THINGS: (t("Certain cards or tricks"), t("Like Filky or Poslední")),
        Kind.COUNT: (t("How many you take"), t("Like Betl or Červené")),
        Kind.LEFT: (t("Going out first"), t("Like Lórum")),
        Kind.FREE: (t("Anything else"), t("You type each player’s points")),
    }


def _kinds(shell: Shell, fields: SubGameForm) -> ft.Control:
    rows = []
    for kind, (title, example) in _kinds_in_words(shell.t).items():
        is_chosen = kind is fields.kind.value
        icon = ft.Icons.RADIO_BUTTON_CHECKED if is_chosen else ft.Icons.RADIO_BUTTON_UNCHECKED
        choose = shell.gate.tap(fields.kind.choose, kind)
        rows.append(entry_row(title, choose, icon, example, selected=is_chosen))
    return menu_card(rows)


def _fixed_kind(t: Translator, fields: SubGameForm) -> ft.Control:
    title, _ = _kinds_in_words(t)[fields.kind.value]
    reason = t(
        "It has a recorded deal, so it cannot be removed, and what scores and how many there are "
        "is fixed. Names and points can still be changed."
    )
    return hint(ft.Icons.LOCK_OUTLINE, f"{title}. {reason}")


def _fields_of_kind(shell: Shell, editor: RulesEditor, fields: SubGameForm) -> Controls:
    t = shell.t
    match fields.kind.value:
        case Kind.THINGS:
            return [*_things(shell, editor, fields), *_aim(shell, fields)]
        case Kind.COUNT:
            return [
                name_field(shell, t("What is counted"), fields.unit, fields.unit_problem()),
                _points(shell, t("For each"), fields, fields.each),
                *_total(shell, editor, fields),
                *_aim(shell, fields),
            ]
        case Kind.LEFT:
            return [
                _points(shell, t("For going out"), fields, fields.winner),
                _points(shell, t("For a card left"), fields, fields.each),
            ]
        case Kind.FREE:
            return [muted(t("It cannot be chosen in Maturita."))]


def _points(shell: Shell, label: str, fields: SubGameForm, points: PointsInput) -> ft.Control:
    return points_field(shell, label, points, problem=fields.points_problem(points))


def _things(shell: Shell, editor: RulesEditor, fields: SubGameForm) -> Controls:
    t = shell.t
    cards = [_thing(shell, editor, fields, thing) for thing in fields.things]
    if fields.key in editor.recorded:
        return cards
    if len(fields.things) >= own.THING_LIMIT:
        return [*cards, muted(t("A sub-game can have {limit} at most.", limit=own.THING_LIMIT))]
    add = shell.gate.tap(editor.add_thing, fields)
    return [*cards, button(t("Add a card or trick"), add, ft.Icons.ADD)]


def _thing(
    shell: Shell, editor: RulesEditor, fields: SubGameForm, thing: ThingFields
) -> ft.Control:
    t = shell.t
    number = fields.things.index(thing) + 1
    label = t("Card or trick {number}", number=number)
    name = name_field(shell, label, thing.name, fields.thing_problem(thing), expand=True)
    remove = None
    if len(fields.things) > 1 and fields.key not in editor.recorded:
        remove = icon_button(
            t("Remove card or trick {number}", number=number),
            ft.Icons.DELETE_OUTLINE,
            shell.gate.tap(editor.remove_thing, fields, thing),
            theme.LOSS,
        )
    points = _points(shell, t("Points {number}", number=number), fields, thing.points)
    return card([row([name, remove], 4, vertical_alignment=ft.CrossAxisAlignment.START), points], 8)


def _total(shell: Shell, editor: RulesEditor, fields: SubGameForm) -> Controls:
    t = shell.t
    if fields.key in editor.recorded:
        total = t("as many as there are tricks") if fields.one_a_trick.value else fields.total.text
        if fields.at_most.value:
            return [muted(t("In a deal at most: {total}.", total=total))]
        return [muted(t("In a deal: {total}.", total=total))]
    options = {True: t("As many as tricks"), False: t("A set number")}
    number = field(
        shell,
        t("Number in a deal"),
        fields.total,
        fields.total_problem(),
        keyboard_type=ft.KeyboardType.NUMBER,
        visible=not fields.one_a_trick.value,
    )
    at_most = toggle(
        shell.gate, t("There may be fewer"), fields.at_most, t("Like the pairs in Filky s králem")
    )
    return [
        muted(t("How many are there in a deal?")),
        choice_chips(shell.gate, fields.one_a_trick, options),
        number,
        menu_card([at_most]),
    ]


def _aim(shell: Shell, fields: SubGameForm) -> Controls:
    t = shell.t
    options = {Aim.AVOID: t("Avoid them"), Aim.TAKE: t("Take them")}
    return [
        muted(t("What do players try to do? This decides who passes Maturita.")),
        choice_chips(shell.gate, fields.aim, options),
    ]


def _preview(shell: Shell, fields: SubGameForm, players: int) -> ft.Control:
    try:
        sub_game = fields.sub_game()
    except Refusal as refusal:
        return muted(explain(shell.t, refusal))
    goal = read_separately(text(wording_of(shell.t, sub_game).goal, bold=True))
    return column([goal, pad_preview(shell, sub_game, players)], 8)


def _place(shell: Shell, editor: RulesEditor, fields: SubGameForm) -> Controls:
    t = shell.t
    form = editor.form
    key = fields.key
    if key not in form.played:
        return [button(t("Play it in this game"), shell.gate.tap(form.toggle_stage, key))]
    place = form.order.index(key)
    words = t("First of all")
    moves = []
    if place > 0:
        words = t("After: {name}", name=form.name_of(form.order[place - 1]))
        moves.append(button(t("Earlier"), shell.gate.tap(form.move_up, key), ft.Icons.ARROW_UPWARD))
    if place + 1 < len(form.order):
        later = shell.gate.tap(form.move_up, form.order[place + 1])
        moves.append(button(t("Later"), later, ft.Icons.ARROW_DOWNWARD))
    return [read_separately(text(words), live_region=True), even_row(moves)]
