"""What lists of games say, on screen and in the commands alike."""

from scorer.i18n import Translator, terms
from scorer.people.people import People
from scorer.seasons.summary import Summary


def with_present_names(game: Summary, people: People) -> Summary:
    return game._replace(players=people.present_names(game.players))


def status_of(t: Translator, game: Summary) -> str:
    ended_early = game.ended_early and not game.totals_only
    return terms.status(
        t, finished=game.finished, ended_early=ended_early, shortened=game.shortened
    )


def marks_of(t: Translator, game: Summary) -> list[str]:
    """What its totals do not show."""
    marks = []
    if game.exclusion:
        marks.append(t("not in the statistics"))
    if game.rivals:
        marks.append(t("two copies to compare"))
    return marks


def unreadable_warning(t: Translator, games: int) -> str:
    """Empty if there are none."""
    if not games:
        return ""
    return t.plural(
        "{n} game cannot be opened, and is missing here.",
        "{n} games cannot be opened, and are missing here.",
        games,
    )


def double_warning(t: Translator, game: Summary) -> str:
    return t(
        "Two games of {date} have the same totals for {players}. "
        "They may be one game, added twice.",
        date=t.date(game.started),
        players=", ".join(game.players),
    )
