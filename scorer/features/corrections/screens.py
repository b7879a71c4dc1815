"""The forms that put a game right."""

from functools import partial

from scorer.features.corrections.state import forms
from scorer.features.corrections.state.choice_form import ChoiceForm
from scorer.features.corrections.state.edit_form import EditForm
from scorer.features.corrections.state.house_rules_form import (
    EDITOR_SCREENS,
    HouseRulesForm,
    HouseRulesForms,
)
from scorer.features.corrections.state.new_table_form import NewTableForm
from scorer.features.corrections.state.table_form import TableForm
from scorer.features.corrections.views import edit, house_rules
from scorer.features.corrections.views import forms as views
from scorer.features.corrections.views.differences import differences
from scorer.features.corrections.views.table import table
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.screens import Reads, Screen


def _edit_form(context: Context) -> EditForm:
    return EditForm(context.desk, context.library, context.clock, context.visitor.t.decimal_mark)


def _house_rules_form(context: Context) -> HouseRulesForm:
    kept = context.lasting(HouseRulesForms, HouseRulesForms)
    desk = context.desk
    key = desk.open_game.key
    if key in kept:
        kept[key].resume_at(desk)
    else:
        kept[key] = HouseRulesForm(desk, context.navigator, context.messages, context.visitor)
    return kept[key]


SCREENS = (
    Screen("edit", _edit_form, edit.edit, reads=Reads.THE_LATEST),
    Screen(
        "paper-totals", _edit_form, partial(edit.edit, paper_first=True), reads=Reads.THE_LATEST
    ),
    Screen("adjustments", lambda context: forms.AdjustmentForm(context.desk), views.adjustments),
    Screen("paper", lambda context: forms.PaperForm(context.desk), views.paper),
    Screen(EDITOR_SCREENS.house_rules, _house_rules_form, house_rules.house_rules),
    Screen(
        EDITOR_SCREENS.own_rules,
        _house_rules_form,
        house_rules.own_rules,
        parent=EDITOR_SCREENS.house_rules,
    ),
    Screen(
        EDITOR_SCREENS.copy, _house_rules_form, house_rules.copy, parent=EDITOR_SCREENS.own_rules
    ),
    Screen(
        EDITOR_SCREENS.sub_game,
        _house_rules_form,
        house_rules.sub_game,
        parent=EDITOR_SCREENS.own_rules,
        has_subject=True,
    ),
    Screen(
        "table",
        lambda context: TableForm(context.desk, context.library, context.messages),
        table,
        reads=Reads.THE_LATEST,
    ),
    Screen(
        "new-table",
        lambda context: NewTableForm(context.desk, context.navigator),
        views.new_table,
        parent=routes.SHEET,
        has_subject=True,
    ),
    Screen("differences", lambda context: ChoiceForm(context.desk), differences),
)
