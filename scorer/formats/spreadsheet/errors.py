"""The limits of a spreadsheet, and those refusals of one that more than one place needs."""

from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

MEGABYTES = 5
MOST_GAMES = 20_000
MOST_PEOPLE = 200


class NotATable(Refusal):
    """The text may still be something else that can be imported."""

    def __init__(self) -> None:
        super().__init__(
            marked(
                "It holds no link and no table of results. A table needs a column of dates, and a "
                "column of totals for each person."
            ),
            code="not_a_table",
        )


def past_the_limits() -> Refusal:
    return Refusal(
        marked(
            "A spreadsheet can have {games} games and {people} people at most. Bring it in part "
            "by part."
        ),
        code="sheet_past_the_limits",
        games=MOST_GAMES,
        people=MOST_PEOPLE,
    )
