"""The fields that define one of a table's own sub-games."""

import flet as ft

from scorer.features.house_rules.state.editor import Editor
from scorer.features.house_rules.state.sub_game_form import Kind, SubGameForm, ThingFields
from scorer.features.house_rules.views.pad_preview import pad_preview
from scorer.i18n import Translator
from scorer.rules import own
from scorer.rules.subgames import Aim
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, choice_chips, entry_row, fold, icon_button, toggle
from scorer.widgets.fields import field, name_field, points_field
from scorer.widgets.frame import card, hint, menu_card
from scorer.widgets.text import (
    Controls,
    column,
    muted,
    row,
)


def own_sub_game(shell: Shell, editor: Editor, fields: SubGameForm) -> Controls:
    t = shell.t
    problem = editor.form.name_problem(fields.key)
    return [
        name_field(shell, t("Name of the sub-game"), fields.name, problem),
        _fixed_kind(t, fields) if fields.key in editor.recorded else _kinds(shell, fields),
        column(_fields_of_kind(shell, editor, fields), 12),
        _preview(shell, editor, fields),
    ]


def _kinds_in_words(t: Translator) -> dict[Kind, tuple[str, str]]:
    return {
        Kind.THINGS: (t("Certain cards or tricks"), t("Like Filky or Poslední")),
        Kind.COUNT: (t("How many you take"), t("Like Betl or Červené")),
        Kind.LEFT: (t("Going out first"), t("Like Lórum")),
        Kind.FREE: (t("Anything else"), t("You type each player’s points")),
    }


def _kinds(shell: Shell, fields: SubGameForm) -> ft.Control:
    t = shell.t
    kinds = _kinds_in_words(t)
    chosen, _ = kinds[fields.kind.value]
    rows = [fold(shell.gate, t("What scores"), ft.Icons.STYLE, chosen, fields.kinds_shown)]
    if not fields.kinds_shown.value:
        return menu_card(rows)
    for kind, (title, example) in kinds.items():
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


def _fields_of_kind(shell: Shell, editor: Editor, fields: SubGameForm) -> Controls:
    t = shell.t
    match fields.kind.value:
        case Kind.THINGS:
            return [*_things(shell, editor, fields), *_aim(shell, fields)]
        case Kind.COUNT:
            return [
                name_field(
                    shell, t("What is counted"), fields.unit, fields.word_problem(fields.unit)
                ),
                points_field(shell, t("For each"), fields.each),
                *_total(shell, editor, fields),
                *_aim(shell, fields),
            ]
        case Kind.LEFT:
            return [
                points_field(shell, t("For going out"), fields.winner),
                points_field(shell, t("For a card left"), fields.each),
            ]
        case Kind.FREE:
            return [muted(t("It cannot be chosen in Maturita."))]


def _things(shell: Shell, editor: Editor, fields: SubGameForm) -> Controls:
    t = shell.t
    cards = [_thing(shell, editor, fields, thing) for thing in fields.things]
    if fields.key in editor.recorded:
        return cards
    if len(fields.things) >= own.THING_LIMIT:
        return [*cards, muted(t("A sub-game can have {limit} at most.", limit=own.THING_LIMIT))]
    add = shell.gate.tap(editor.add_thing, fields)
    return [*cards, button(t("Add a card or trick"), add, ft.Icons.ADD)]


def _thing(shell: Shell, editor: Editor, fields: SubGameForm, thing: ThingFields) -> ft.Control:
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
    points = points_field(shell, t("Points {number}", number=number), thing.points)
    return card([row([name, remove], 4, vertical_alignment=ft.CrossAxisAlignment.START), points], 8)


def _total(shell: Shell, editor: Editor, fields: SubGameForm) -> Controls:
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
    if not fields.asks_for_the_aim:
        return []
    options = {Aim.AVOID: t("Avoid them"), Aim.TAKE: t("Take them")}
    return [
        muted(t("What do players try to do? This decides who passes Maturita.")),
        choice_chips(shell.gate, fields.chosen_aim, options),
    ]


def _preview(shell: Shell, editor: Editor, fields: SubGameForm) -> ft.Control | None:
    if not editor.form.is_sound(fields.key):
        return None
    pad = pad_preview(shell, fields.sub_game(), editor.players_in_a_deal)
    return column([muted(shell.t("How it will look")), pad], 8)
