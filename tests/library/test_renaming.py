import pytest

from scorer.library.renaming import rename_group
from tests import samples, two_circles
from tests.headless import in_a_loop


async def labels_in(folder):
    library = samples.library_in(folder)
    await library.read_all()
    index = library.game_index
    return [game.group for game in (*index.summaries(), *index.summaries(deleted=True))]


@pytest.mark.parametrize("new", ["Rodina", "CHATA"])
@pytest.mark.parametrize("games_done", [1, 2])
@in_a_loop
async def test_a_renaming_that_is_cut_short_is_finished_by_doing_it_again(folder, new, games_done):
    library = await two_circles.stock(folder)
    async for done in rename_group(library, "Chata", new):
        if done == games_done / 3:
            break
    assert (await labels_in(folder)).count(new) == games_done

    restarted = samples.library_in(folder)
    await restarted.read_all()
    assert restarted.seasons.groups[0].name == "Chata"
    shares = [done async for done in rename_group(restarted, "Chata", new)]
    assert shares[-1] == 1
    assert await labels_in(folder) == [new, new, "", new]
