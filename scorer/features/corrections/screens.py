"""The forms that put a game right."""

from functools import partial

from scorer.features.corrections.state import forms
from scorer.features.corrections.state.choice_form import ChoiceForm
from scorer.features.corrections.state.edit_form import EditForm, EditForms
from scorer.features.corrections.state.new_table_form import NewTableForm
from scorer.features.corrections.state.table_form import TableForm
from scorer.features.corrections.views import edit
from scorer.features.corrections.views import forms as views
from scorer.features.corrections.views.differences import differences
from scorer.features.corrections.views.table import table
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.screens import Reads, Screen

# Each of these addresses leads to Edit the game, with the section that it names on top.
_FIRST_SECTIONS: dict[str, edit.Section] = {
    "edit": edit.seating,
    "seating": edit.seating,
    "date": edit.date_and_note,
    "note": edit.date_and_note,
    "stake": edit.stake,
    "paper-totals": edit.paper_totals,
}


def _edit_form(context: Context) -> EditForm:
    kept = context.lasting(EditForms, lambda: EditForms(context.library.people, context.clock))
    return kept.open(context.desk, context.visitor.t.decimal_mark)


SCREENS = (
    *(
        Screen(name, _edit_form, partial(edit.edit, first=section))
        for name, section in _FIRST_SECTIONS.items()
    ),
    Screen("adjustments", lambda context: forms.AdjustmentForm(context.desk), views.adjustments),
    Screen("paper", lambda context: forms.PaperForm(context.desk), views.paper),
    Screen("house-rules", lambda context: forms.HouseRulesForm(context.desk), views.house_rules),
    Screen(
        "table",
        lambda context: TableForm(context.desk, context.library),
        table,
        reads=Reads.THE_LATEST,
    ),
    Screen(
        "new-table",
        lambda context: NewTableForm(context.desk, context.navigator.route.subject),
        views.new_table,
        parent=routes.SHEET,
        has_subject=True,
    ),
    Screen("differences", lambda context: ChoiceForm(context.desk), differences),
)
