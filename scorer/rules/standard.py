"""The eight sub-games of Barnabášky, in their usual order.

Records hold these keys, and one that names no stages means these eight, so neither may change.
"""

from scorer.rules.prices import Price
from scorer.rules.subgames import TRICKS, Aim, CountGame, LeftGame, SubGame, ThingsGame

_QUEENS = (
    Price("queen_acorns", -1),
    Price("queen_leaves", -2),
    Price("queen_bells", -3),
    Price("queen_hearts", -4),
)

STANDARD_SUB_GAMES: tuple[SubGame, ...] = (
    ThingsGame("posledni", "Poslední", (Price("last_trick", 10),), aim=Aim.TAKE),
    CountGame("durch", "Durch", Price("durch_trick", 1), total=TRICKS, aim=Aim.TAKE),
    CountGame("betl", "Betl", Price("betl_trick", -1), total=TRICKS),
    ThingsGame("filky", "Filky", _QUEENS),
    CountGame("filky_s_kralem", "Filky s králem", Price("pair", -10), total=4, at_most=True),
    CountGame("cervene", "Červené", Price("heart", -1), total=8),
    ThingsGame("barnabas", "Barnabáš", (Price("barnabas", -10),)),
    LeftGame("lorum", "Lórum", unit=Price("lorum_card", -1), winner=Price("lorum_win", 10)),
)
STANDARD_KEYS = tuple(sub_game.key for sub_game in STANDARD_SUB_GAMES)

PRICE_NAMES = {
    "last_trick": ("last trick", "poslední štych"),
    "durch_trick": ("trick", "štych"),
    "betl_trick": ("trick", "štych"),
    "queen_acorns": ("queen of acorns", "žaludový filek"),
    "queen_leaves": ("queen of leaves", "zelený filek"),
    "queen_bells": ("queen of bells", "kulový filek"),
    "queen_hearts": ("queen of hearts", "červený filek"),
    "pair": ("pair", "pár"),
    "heart": ("heart", "červená"),
    "barnabas": ("king of hearts", "červený král"),
}
"""What a copy of a standard sub-game calls each price, in every language of the app."""
