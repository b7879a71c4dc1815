"""The forms that put a game right."""

from scorer.features.corrections.state import forms
from scorer.features.corrections.state.choice_form import ChoiceForm
from scorer.features.corrections.state.new_table_form import NewTableForm
from scorer.features.corrections.state.table_form import TableForm
from scorer.features.corrections.views import forms as views
from scorer.features.corrections.views.differences import differences
from scorer.features.corrections.views.table import table
from scorer.shell import routes
from scorer.shell.screens import Reads, Screen

SCREENS = (
    Screen("adjustments", lambda context: forms.AdjustmentForm(context.desk), views.adjustments),
    Screen("paper", lambda context: forms.PaperForm(context.desk), views.paper),
    Screen("paper-totals", lambda context: forms.PaperTotalsForm(context.desk), views.paper_totals),
    Screen("note", lambda context: forms.NoteForm(context.desk), views.note),
    Screen("date", lambda context: forms.DateForm(context.desk, context.clock), views.date),
    Screen("stake", lambda context: forms.StakeForm(context.desk, context.visitor.t), views.stake),
    Screen("house-rules", lambda context: forms.HouseRulesForm(context.desk), views.house_rules),
    Screen(
        "seating",
        lambda context: forms.SeatingForm(context.desk, context.library.people),
        views.seating,
    ),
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
