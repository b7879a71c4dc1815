"""A backup of two circles comes into an empty phone, and each starts its own next game."""

from tests import samples
from tests.features.setup.test_groups import CIRCLES, game_of, set_up_as
from tests.transfers import backup_with


def test_each_circles_next_game_has_its_own_people_rules_and_stake(
    new_phone, server, folder, tmp_path
):
    backup = tmp_path / "záloha.json"
    backup.write_bytes(backup_with(game_of("Hospoda", 1), game_of("Chata", 2)))
    phone = new_phone(locale="cs").painted().open(f"{server.address}/#/backup")
    phone.upload("Vybrat soubor", backup)
    phone.sees("Přidáno: 2")
    for label, expected in CIRCLES.items():
        phone.visit("/")
        phone.tap("Nová partie")
        phone.sees("Kdo dnes hraje?")
        phone.screenshot().save(tmp_path / "groups.png")
        phone.tap(f"{label}, …")
        phone.sees(f"{label} · Sázka")
        phone.screenshot().save(tmp_path / f"{label}.png")
        phone.tap("Začít")
        phone.sees(f"Rozdává: {expected[0][0]}")
        key = samples.library_in(folder).recent.played[0]
        started = samples.stored_record(folder, key)
        assert (started.header.group, set_up_as(started)) == (label, expected)
