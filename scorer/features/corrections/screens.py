"""The forms that put a game right."""

from functools import partial

from scorer.features.corrections.state import forms
from scorer.features.corrections.state.choice_form import ChoiceForm
from scorer.features.corrections.state.edit_form import EditForm
from scorer.features.corrections.state.new_table_form import NewTableForm
from scorer.features.corrections.state.table_form import TableForm
from scorer.features.corrections.views import edit
from scorer.features.corrections.views import forms as views
from scorer.features.corrections.views.differences import differences
from scorer.features.corrections.views.table import table
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.screens import Reads, Screen


def _edit_form(context: Context) -> EditForm:
    return EditForm(context.desk, context.library, context.clock, context.visitor.t.decimal_mark)


SCREENS = (
    Screen("edit", _edit_form, edit.edit, reads=Reads.THE_LATEST),
    Screen(
        "paper-totals", _edit_form, partial(edit.edit, paper_first=True), reads=Reads.THE_LATEST
    ),
    Screen("adjustments", lambda context: forms.AdjustmentForm(context.desk), views.adjustments),
    Screen("paper", lambda context: forms.PaperForm(context.desk), views.paper),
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
