"""Bringing in a spreadsheet."""

from scorer.features.spreadsheets.state.sheet_form import SheetForm
from scorer.features.spreadsheets.views.spreadsheet import spreadsheet
from scorer.shell.context import Context
from scorer.shell.forms.picked_sheet import PickedSheet
from scorer.shell.routes import Scope
from scorer.shell.screens import Screen


def _form(context: Context) -> SheetForm | None:
    """It lasts, so that an import can still be taken back after a look at the season."""
    picked = context.lasting(PickedSheet, PickedSheet)
    sheet = picked.sheet
    if sheet is None:
        return None
    form = context.lasting(
        SheetForm,
        lambda: SheetForm(context, picked.name, sheet),
        still_good=lambda form: form.preview.sheet is sheet,
    )
    if form.is_previewing:
        form.preview.plan_again()  # Games or people may have changed since the last visit.
    return form


SCREENS = (Screen("spreadsheet", _form, spreadsheet, scope=Scope.OUTSIDE_A_GAME, parent="backup"),)
