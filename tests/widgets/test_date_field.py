from datetime import date, timedelta

import pytest

from scorer.i18n import LANGUAGES, translator
from scorer.shell.forms.inputs import DateInput
from tests import samples
from tests.headless import in_a_loop


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_day_is_read_back_from_the_way_it_is_shown(language):
    t = translator(language)
    for passed in range(366):
        day = date(2028, 1, 1) + timedelta(passed)
        shown = DateInput(day.isoformat()).shown(t)
        assert (shown, DateInput(shown).value) == (t.date(day.isoformat()), day)


@pytest.mark.parametrize("typed", ["2026-3-7", "7.3.2026", "7 mar 2026"])
@in_a_loop
async def test_a_stored_date_is_shown_in_words_and_a_typed_one_as_typed(app, folder, typed):
    key = samples.store(folder, samples.sitting(), started="2026-03-06T19:00:00+01:00")
    phone = await app.open(f"/game/{key}/edit")
    field = phone.field("Date")
    assert (field.value, field.hint_text) == ("6 Mar 2026", "31 Mar 2026")
    await phone.tap(("Date", typed))
    assert phone.field("Date").value == typed
    await phone.tap("Apply")
    assert samples.stored_record(folder, key).header.started == "2026-03-07T19:00:00+01:00"
