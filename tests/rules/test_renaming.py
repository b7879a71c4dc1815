from scorer.rules import table_change
from scorer.rules.evening import Evening
from tests import samples


def test_a_rename_reaches_every_table_and_keeps_each_total():
    first = Evening.of(samples.game(deals=8, players=("A", "B", "C", "D")))
    evening = table_change.change_table(first, ("A", "B", "C", "E"), "betl", {"E": 7})
    names = {"A": "Stays", "D": "Leaves", "E": "Joins"}
    renamed = table_change.reseat(evening, range(4), evening.game.first_dealer, names)
    assert [game.players for game in renamed.games] == [
        ("Stays", "B", "C", "Leaves"),
        ("Stays", "B", "C", "Joins"),
    ]
    assert renamed.totals == (*first.totals, 7)
