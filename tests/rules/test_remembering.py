from dataclasses import replace

from scorer.rules.game import Game
from scorer.rules.remembering import once_per_game
from tests import samples


def test_each_game_is_worked_out_once_and_never_gets_the_answer_of_a_game_that_has_gone():
    whole, worked_out, addresses = samples.sitting(), [], set()

    @once_per_game
    def number_of_deals(game):
        worked_out.append(len(game.sitting.deals))
        return worked_out[-1]

    sittings = [replace(whole, deals=whole.deals[:count]) for count in range(30)]
    for count, sitting in enumerate(sittings):
        game = Game.of(sitting)
        addresses.add(id(game))
        assert (number_of_deals(game), number_of_deals(game)) == (count, count)
        del game
    assert worked_out == list(range(30))
    assert len(addresses) < 30, "no game took the place of another, so this showed nothing"
