from scorer.library.documents.access import Access
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.headless import App, in_a_loop


@in_a_loop
async def test_the_keepers_code_takes_a_tap_each_time_the_table_is_invited(folder):
    access = Access(Store(Folder(folder)), "")
    key = samples.store(folder, samples.sitting(deals=3))
    keeper = await App(folder, access).open(f"/game/{key}/play?key={access.keeper_key}")
    for _ in range(2):
        await keeper.tap("Menu", "Invite the table")
        assert access.watch_key(key) in keeper.text()
        assert access.keeper_key not in keeper.text()
        await keeper.tap("To keep score…")
        assert access.keeper_key in keeper.text()
        await keeper.tap("Go back")
