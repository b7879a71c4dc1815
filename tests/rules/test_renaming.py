from scorer.rules import table_change
from scorer.rules.game import Game
from tests import samples


def test_a_rename_reaches_every_table_and_keeps_each_total():
    first = Game.of(samples.sitting(deals=8, players=("A", "B", "C", "D")))
    game = table_change.change_table(first, ("A", "B", "C", "E"), "betl", {"E": 7})
    names = {"A": "Stays", "D": "Leaves", "E": "Joins"}
    renamed = table_change.reseat(game, range(4), game.sitting.first_dealer, names)
    assert [sitting.players for sitting in renamed.sittings] == [
        ("Stays", "B", "C", "Leaves"),
        ("Stays", "B", "C", "Joins"),
    ]
    assert renamed.totals == (*first.totals, 7)
