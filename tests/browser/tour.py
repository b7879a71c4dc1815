"""Every screen and panel of the app, visited in turn. Serves the fit tests and the screenshots."""

from dataclasses import replace

from scorer.i18n import translator
from scorer.rules import corrections
from scorer.rules.deal import Deal
from scorer.rules.game import Adjustment
from scorer.rules.outcomes import Skipped
from tests import samples


def prepare(folder, name, players=None, adjustment=0):
    """Stores a simulated game as it stood at each kind of entry; gives their keys by stage."""
    whole = samples.game(name, note="Chata, Silvestr")
    if adjustment:
        penalties = (Adjustment(seat, adjustment, "renonc") for seat in range(whole.size))
        whole = replace(whole, adjustments=tuple(penalties))
    whole = replace(whole, players=players or whole.players)
    keys = {"finished": samples.store(folder, whole)}
    for at, deal in reversed(list(enumerate(whole.deals))):
        if whole.number_of(deal.slot) == 1:
            game = replace(whole, deals=whole.deals[:at])
            if deal.slot.stage == "lorum":
                game = corrections.put(game, Deal(game.deals[-2].slot, Skipped()))
            keys[deal.slot.stage] = samples.store(folder, game)
    (folder / "games" / "1-damaged.json").write_bytes(b"")
    return whole.players, keys


def scenes(phone, address, players, keys, language):
    """Brings each scene on screen, then gives its name."""
    t, tile = translator(language), [f"{name}, …" for name in players]

    def visit(path, landmark, key=""):
        phone.page.goto(f"{address.split('#')[0]}#{path}{key}")
        phone.sees(landmark)

    key = address.partition("#/")[2]

    def game(stage, screen, landmark):
        visit(f"/game/{keys[stage]}/{screen}", landmark, key)

    phone.sees(t("A game cannot be opened"))
    yield "home-with-damaged-file"
    phone.tap(t("Put the file aside"), t("Dismiss"))
    phone.does_not_see(t("A game cannot be opened"))
    yield "home"
    phone.tap(t("New game"), *[t("Add player")] * (len(players) - 4))
    phone.tap(t("Seat {name}", name=players[0]), t("Start"))
    yield "new-game"

    game("posledni", "play", t("Who took the last trick?"))
    phone.tap(tile[1])
    yield "posledni"
    game("durch", "play", "Durch, ")
    phone.tap("2", *["0"] * (len(players) - 2))
    yield "durch"
    phone.tap(t("Save"))
    phone.sees(t("Saved: {name}", name="Durch 1"))
    yield "saved"
    phone.tap(t("Undo"))
    phone.sees(t("Undone: {change}", change=""))
    yield "undone"
    game("filky", "play", "Filky, ")
    phone.tap(tile[0], tile[2])
    yield "filky"
    game("filky_s_kralem", "play", "Filky s králem, ")
    phone.tap(tile[2])
    yield "filky-s-kralem"
    game("lorum", "play", "Lórum, ")
    phone.tap("3", "0")
    yield "lorum"
    phone.tap(t("Rules"))
    phone.sees(t("How to play"))
    yield "help"
    phone.tap(t("Close"), t("Menu"))
    phone.sees(t("This game"))
    yield "menu"
    phone.tap(t("Close"), t("Sheet"))
    phone.sees(t("Running totals"))
    yield "sheet"
    phone.tap("Barnabáš 1…")
    phone.sees(t("Move"))
    yield "correction"
    phone.tap(t("Move"))
    phone.sees(t("Move to which deal?"))
    yield "move"
    game("maturita", "play", "Maturita, ")
    yield "maturita"
    game("retake", "play", t("To retake: {names}", names=""))
    yield "retake"
    phone.tap("Červené.…", "3")
    yield "retake-entry"

    game("finished", "play", t("Final standings"))
    yield "results"
    game("finished", "sheet", t("Running totals"))
    phone.tap(f"{t('Retake')} 1…", t("Cancel"))
    phone.page.wait_for_url("**/sheet?*")
    yield "finished-sheet"
    for screen, landmark in (
        ("chart", t("Totals after each stage")),
        ("export", t("For the group chat")),
        ("picture", t("Save the picture")),
        ("seating", t("Who deals first")),
        ("adjustments", t("Add the adjustment")),
        ("house-rules", t("Stages and their order")),
        (
            "note",
            t("Where you played, or what to remember. It shows in the history and in exports."),
        ),
        ("invite", t("To watch")),
    ):
        game("finished", screen, landmark)
        yield screen
    phone.tap(t("Renew the codes"))
    phone.sees(t("Keep as it is"))
    yield "question"
    game("betl", "paper", t("Totals so far"))
    yield "paper"
    for screen, landmark in (
        ("history", t("Deleted games")),
        ("backup", t("Save a backup")),
        ("rules", t("The basics")),
        ("settings", t("Appearance")),
    ):
        visit(f"/{screen}", landmark, key)
        yield screen
    visit("/statistics", t("Which games count"), key)
    phone.tap(f"{players[0]}, …")
    yield "statistics"

    game("cervene", "invite", t("To watch"))
    watching = phone.text(f"/game/{keys['cervene']}/play?key=").first
    visit(watching.text_content().partition("#")[2], t("Watching"))
    yield "watching"
    visit("/", t("This table needs a code"))
    yield "no-key"
