"""Sub-games to start from. Their values are our suggestions, for a game that the highest wins."""

from scorer.i18n import Translator
from scorer.rules import own
from scorer.rules.subgames import TRICKS, SubGame


def ready_sub_games(t: Translator) -> list[SubGame]:
    """Like the standard ones, they keep their Czech names in every language."""
    first_and_last = [(t("first trick"), -4), (t("last trick"), -4)]
    last_two = [(t("last trick but one"), -4), (t("last trick"), -8)]
    return [
        own.things_game("first_and_last", "První a poslední", first_and_last),
        own.things_game("last_two", "Poslední dva štychy", last_two),
        own.count_game("kralove", "Králové", unit=t("king"), points=-2, total=4),
        own.free_game("vlastni_body", "Vlastní body"),
    ]


def plain_sub_game(t: Translator) -> SubGame:
    """What a sub-game that is made by hand begins as."""
    trick = t.plural("trick", "tricks", 1)
    return own.count_game("own", t("Our sub-game"), unit=trick, points=-1, total=TRICKS)
