"""Setting up a game."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorer.features.setup.state.new_game import NewGame, SetupForm
from scorer.features.setup.views.players import players
from scorer.i18n import Translator, rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.seasons.groups import Group
from scorer.shell.forms.inputs import Choice, TextInput
from scorer.shell.shell import Shell
from scorer.widgets import fields, theme, typeface
from scorer.widgets.buttons import button, chip, chips, entry_row, fold, icon_button
from scorer.widgets.frame import keyed, menu_card, screen
from scorer.widgets.group_choice import group_in_words, group_line
from scorer.widgets.layout import INSET, Layout
from scorer.widgets.length_choice import length_choices, length_name
from scorer.widgets.text import Controls, column, fixed_text, heading, muted, read_separately, row

_LINES_OF_RULES = 2


def new_game(shell: Shell, visit: NewGame) -> ft.Control:
    if visit.asks_which_group:
        return keyed(_which_group(shell, visit), key="groups")
    t = shell.t
    form = visit.form
    names = fields.seat_fields(shell, form, form.flags)
    seats = [_seat(shell, form, *seat) for seat in zip(form.seats, names, strict=True)]
    group = group_line(
        shell,
        form.group,
        form.group_shown,
        pick=visit.choose,
        begin_a_new_one=visit.choose_a_new_group,
    )
    # With one circle, the group is the last thing that anyone looks for.
    group_is_first = len(form.groups) > 1
    lines = [
        *_first_dealer(shell, form),
        *_length(shell, form),
        *_stake(shell, form),
        _rules(shell, form),
    ]
    body = [
        menu_card(group) if group_is_first else None,
        *players(shell, form, seats),
        _cards(shell, form),
        menu_card(lines if group_is_first else [*lines, *group]),
    ]
    start = button(t("Start"), shell.gate.tap(form.start), primary=True)
    return screen(shell, t("New game"), body, [_beside_start(shell, form), start])


def _which_group(shell: Shell, visit: NewGame) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    groups = [
        entry_row(
            terms.group_name(group),
            tap(visit.choose, group.name),
            ft.Icons.GROUPS_OUTLINED,
            _last_time(t, group),
        )
        for group in visit.form.groups
    ]
    another = entry_row(t("New group"), tap(visit.choose_a_new_group), ft.Icons.ADD)
    body = [heading(t("Who is playing?")), menu_card(groups), menu_card([another])]
    return screen(shell, t("New game"), body)


def _last_time(t: Translator, group: Group) -> str:
    when = t("Last played {date}", date=t.date(group.games[0].started))
    return f"{', '.join(group.regulars)} · {when}" if group.name else when


def _seat(shell: Shell, form: SetupForm, typed: TextInput, name: ft.Control) -> ft.Control:
    label = shell.t("Not playing: {name}", name=terms.one_line(typed.text))
    unseat = shell.gate.tap(form.unseat, typed)
    leave = icon_button(label, ft.Icons.CLOSE, unseat, theme.MUTED, visible=bool(typed.text))
    return row([name, leave], 0)


def _beside_start(shell: Shell, form: SetupForm) -> ft.Control:
    """The group, the stake and the rules, so that Start is never tapped blind."""
    t = shell.t
    pixels = fields.footnote_pixels()
    room = Layout.current().column
    first = t("Stake: {stake}", stake=_stake_in_words(t, form))
    if form.group.text.strip() or len(form.groups) > 1:
        first = f"{group_in_words(shell, form.group)} · {first}"

    def fits(words: str) -> bool:
        return typeface.fits(words, room, pixels, lines=_LINES_OF_RULES)

    lines = [
        read_separately(fixed_text(first, pixels, bold=True)),
        read_separately(fixed_text(_rules_in_brief(t, form, fits), pixels, color=theme.MUTED)),
    ]
    if problem := form.table_problem:
        warning = fixed_text(explain(t, problem), pixels, color=theme.LOSS)
        lines.append(read_separately(warning, live_region=True))
    return column(lines)


def _rules_in_brief(t: Translator, form: SetupForm, fits: Callable[[str], bool]) -> str:
    """The shortest come first. Those that do not fit are counted."""
    rules = sorted(rulebook.differences(t, form.rules), key=len)
    if not rules:
        return t("Standard rules")
    for count in range(len(rules), 0, -1):
        named = "; ".join(rules[:count])
        if left_out := len(rules) - count:
            named = t("{items} and more ({count})", items=named, count=left_out)
        if fits(words := f"{t('House rules')}: {named}"):
            return words
    return t("House rules")


def _rules(shell: Shell, form: SetupForm) -> ft.Control:
    t = shell.t
    in_words = terms.some_of(t, rulebook.differences(t, form.rules), "; ") or t("Standard")
    edit = shell.gate.tap(form.edit_the_rules)
    return entry_row(t("House rules"), edit, ft.Icons.TUNE, in_words, _arrow())


def _cards(shell: Shell, form: SetupForm) -> ft.Control:
    t = shell.t
    detail = (
        f"{rulebook.hands(t, len(form.seats), form.rules)} {t('Have 52 cards? See How to play.')}"
    )
    title = t("A 32-card pack, 7 to ace")
    line = entry_row(title, shell.link("rules"), ft.Icons.STYLE, detail, _arrow())
    return ft.Container(line, visible=form.has_a_learner)


def _arrow() -> ft.Control:
    return ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED)


def _opened(shown: Choice[bool], draw: Callable[[], Controls], inset: float = INSET) -> ft.Control:
    """What lies under a line. It keeps its place when shut, so that no field beneath it shifts."""
    content = column(draw(), 6) if shown.value else None
    padding = ft.Padding(inset, 4, inset, INSET)
    return ft.Container(content, padding=padding, visible=shown.value)


def _first_dealer(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    name = fields.seat_label(shell, form, form.first_dealer)

    def choices() -> Controls:
        lots = chip(t("Draw lots"), shell.gate.tap(form.draw_dealer))
        drawn = muted(t("The lot fell on {name}.", name=name))
        return [
            chips([*fields.dealer_options(shell, form), lots]),
            read_separately(drawn, live_region=True, visible=form.drawn is form.dealer.value),
        ]

    line = fold(shell.gate, t("Who deals first"), ft.Icons.PERSON_OUTLINE, name, form.dealer_shown)
    return [line, _opened(form.dealer_shown, choices)]


def _length(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    chosen = form.deals_per_stage.value
    estimate = partial(_length_in_words, t, form)
    value = f"{length_name(t, chosen)}, {estimate(chosen)}"
    line = fold(shell.gate, t("Length"), ft.Icons.SCHEDULE, value, form.length_shown)
    choices = partial(length_choices, shell, form.deals_per_stage, estimate)
    return [line, _opened(form.length_shown, choices, inset=0)]


def _stake(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    value = _stake_in_words(t, form)
    line = fold(shell.gate, t("Stake"), ft.Icons.PAYMENTS_OUTLINED, value, form.stake_shown)
    return [line, _opened(form.stake_shown, lambda: [fields.stake_fields(shell, form.stake)])]


def _stake_in_words(t: Translator, form: SetupForm) -> str:
    try:
        stake = form.stake.value
    except Refusal as refusal:
        return explain(t, refusal)
    return terms.stake(t, stake) if stake else t("none")


def _length_in_words(t: Translator, form: SetupForm, deals_per_stage: int | None) -> str:
    try:
        deals, minutes = form.length(deals_per_stage)
    except Refusal as refusal:
        return explain(t, refusal)
    return t.plural(
        "{n} deal, about {time}", "{n} deals, about {time}", deals, time=t.duration(minutes)
    )
