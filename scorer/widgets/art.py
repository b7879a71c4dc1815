"""Our drawings, as SVG: the four German suits, a fan of cards for each stage, the app icon."""

from functools import cache
from pathlib import Path

from scorer.rules.house import EXAMS, MATURITA, HouseRules
from scorer.rules.standard_originals import standard_original
from scorer.rules.subgames import Aim, FreeGame, LeftGame, SubGame

BITMAPS = Path(__file__).parent / "pictures"
BITMAPS_ADDRESS = "assets/pictures"

_HEART_RIGHT = "c4-9 11-14 20-14 12 0 23 10 23 24 0 18-15 35-43 59z"
_LEAF_RIGHT = "c4 6 10 10 18 10 11 0 21-8 21-21C89 36 64 22 50 3z"

# Each in a box of 100 by 100.
_SUITS = {
    "hearts": (
        f'<path d="M50 92C22 68 7 51 7 33 7 19 18 9 30 9c9 0 16 5 20 14{_HEART_RIGHT}" '
        'fill="#DB3B34"/>'
        f'<path d="M50 23{_HEART_RIGHT}" fill="#B3231F"/>'
    ),
    "leaves": (
        f'<path d="M50 3C36 22 11 36 11 58c0 13 10 21 21 21 8 0 14-4 18-10{_LEAF_RIGHT}" '
        'fill="#4FA84A"/>'
        f'<path d="M50 69{_LEAF_RIGHT}" fill="#2B7D3A"/>'
        '<path d="M50 26v56q0 9-8 14M50 46 38 37M50 46l12-9M50 62 30 50M50 62l20-12" fill="none" '
        'stroke="#1C5A2A" stroke-width="4" stroke-linecap="round"/>'
    ),
    "bells": (
        '<circle cx="50" cy="11" r="7" fill="none" stroke="#A87410" stroke-width="5"/>'
        '<circle cx="50" cy="91" r="7" fill="#A87410"/>'
        '<circle cx="50" cy="52" r="37" fill="#F0B92F"/>'
        '<path d="M14 60h72a37 37 0 0 1-72 0z" fill="#2B7D3A"/>'
        '<rect x="10" y="45" width="80" height="16" rx="7" fill="#C8302A"/>'
        '<path d="M29 35q6-10 17-11" fill="none" stroke="#FFF0BE" stroke-width="5" '
        'stroke-linecap="round"/>'
    ),
    "acorns": (
        '<path d="M50 3C33 12 27 32 29 56h42C73 32 67 12 50 3z" fill="#E39A2D"/>'
        '<path d="M50 3v53h21C73 32 67 12 50 3z" fill="#BC5C1E"/>'
        '<path d="M50 78q2 12-7 18" fill="none" stroke="#5C7A2A" stroke-width="7" '
        'stroke-linecap="round"/>'
        '<path d="M21 56q0-7 7-7h44q7 0 7 7c0 17-13 27-29 27S21 73 21 56z" fill="#5C7A2A"/>'
        '<path d="M30 61h40M37 71h26" stroke="#B9CF72" stroke-width="4" stroke-linecap="round" '
        'stroke-dasharray="2 9"/>'
    ),
}
_CROWN = (
    '<path d="M14 84 6 30l25 22 19-36 19 36 25-22-8 54z" fill="#E9AE25"/>'
    '<rect x="13" y="80" width="74" height="13" rx="4" fill="#A87410"/>'
)
_TIARA = (
    '<path d="M12 88q2-22 8-34 14 12 30-10 16 22 30 10 6 12 8 34z" fill="#7C58B0"/>'
    '<circle cx="50" cy="36" r="8" fill="#7C58B0"/>'
)
_CAP = (
    '<path d="M26 62v20q24 14 48 0V62z" fill="#2F3579"/>'
    '<path d="M50 30 2 52l48 22 48-22z" fill="#454DA3"/>'
    '<path d="M50 52l38 8v24" fill="none" stroke="#E9AE25" stroke-width="5"/>'
)
_HAT = (
    '<path d="M62 56q4-30 30-38-2 28-22 42z" fill="#C8302A"/>'
    '<path d="M24 78q0-32 26-32t26 32z" fill="#2F86C9"/>'
    '<rect x="12" y="76" width="76" height="12" rx="6" fill="#1B4F82"/>'
)
_MAN = (
    '<path d="M6 68v21h-5M17 68v21h5" fill="none" stroke="#3B3833" stroke-width="5"/>'
    '<path d="M-2 70 1 43q1-7 10.5-7T22 43l3 27z" fill="#2F86C9"/>'
    '<path d="M0 57h23" stroke="#E9AE25" stroke-width="4"/>'
    '<circle cx="11.5" cy="27" r="8" fill="#EBC29A"/>'
    '<path d="M1 23h21l-4-3q-1-8-6.5-8T5 20z" fill="#1B4F82"/>'
)
_SIGN_TOPS = {"queen": 7, "jack": 66}
# The suit of an ordinary pack that stands for each German one.
_ORDINARY_SUITS = {
    "acorns": (
        '<g fill="#1D2620"><circle cx="50" cy="27" r="21"/><circle cx="26" cy="58" r="21"/>'
        '<circle cx="74" cy="58" r="21"/><path d="M42 42h16l-4 28 12 26H34l12-26z"/></g>'
    ),
    "leaves": (
        '<path d="M50 3C36 24 9 38 9 59c0 22 28 26 37 9L35 96h30L54 68c9 17 37 13 37-9'
        'C91 38 64 24 50 3z" fill="#1D2620"/>'
    ),
    "bells": '<path d="M50 3 87 50 50 97 13 50z" fill="#DB3B34"/>',
    "hearts": _SUITS["hearts"].replace("#B3231F", "#DB3B34"),
}
HEADWEAR = {"jack": _HAT, "queen": _TIARA, "king": _CROWN}
_BLANK_CARD = '<rect x="-32" width="64" height="100" rx="7" fill="#FFFBF0" stroke="#BDB39A"/>'
_CARD_BOX = "-33 -1 66 102"
_BACK = ("", "")
FANS = {
    "posledni": (_BACK, _BACK, _BACK, ("leaves", "")),
    "durch": (("acorns", ""), ("leaves", ""), ("bells", ""), ("hearts", "")),
    "betl": (_BACK, _BACK, _BACK),
    "filky": tuple((suit, _TIARA) for suit in ("acorns", "leaves", "bells", "hearts")),
    "filky_s_kralem": (("bells", _TIARA), ("bells", _CROWN)),
    "cervene": (("hearts", ""),) * 4,
    "barnabas": (("hearts", _CROWN),),
    "lorum": (("acorns", ""),) * 4,
    "maturita": (_BACK, ("leaves", _CAP)),
}
THING_PICTURES = {f"queen_{name}": name for name in _SUITS}
"""The bitmap on a thing's key, by the key of its price. Any other thing shows its name."""
_QUESTION_CARDS = {"barnabas": ("hearts-king",), "filky_s_kralem": ("bells-queen", "bells-king")}
_HOME_FAN = (("acorns", ""), ("leaves", ""), ("bells", ""), ("hearts", _CROWN))


def _svg(box: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


def _placed(shape: str, x: float, y: float, size: float) -> str:
    return f'<g transform="translate({x - size / 2} {y}) scale({size / 100})">{shape}</g>'


def _card(suit_name: str, headwear: str) -> str:
    """64 wide and 100 high, hanging from the middle of its top edge."""
    if not suit_name:
        return _BLANK_CARD + (
            '<rect x="-27" y="5" width="54" height="90" rx="4" fill="#C9973A"/>'
            '<path d="M0 14l20 36L0 86l-20-36zM0 34l9 16-9 16-9-16z" fill="none" '
            'stroke="#FFFBF0" stroke-width="2"/>'
        )
    if headwear == _TIARA:
        # As on real cards, the queen has its suit sign at the top.
        return _BLANK_CARD + _placed(_SUITS[suit_name], 0, 10, 42) + _placed(headwear, 0, 52, 36)
    if headwear:
        return _BLANK_CARD + _placed(headwear, 0, 8, 36) + _placed(_SUITS[suit_name], 0, 45, 42)
    return _BLANK_CARD + _placed(_SUITS[suit_name], 0, 27, 46)


def _fan(cards: tuple[tuple[str, str], ...], spread: float, turn: float) -> str:
    middle = (len(cards) - 1) / 2
    drawn = []
    for index, (suit_name, headwear) in enumerate(cards):
        offset = index - middle
        transform = f"translate({offset * spread} 0) rotate({offset * turn} 0 150)"
        drawn.append(f'<g transform="{transform}">{_card(suit_name, headwear)}</g>')
    return "".join(drawn)


@cache
def playing_card(suit_name: str, rank: str) -> str:
    """A card with no picture leaves room above its suit for its number; with no suit, its back."""
    return _svg(_CARD_BOX, _card(suit_name, HEADWEAR.get(rank, " ")))


def real_court_card(rank: str) -> str:
    """The queen or the jack as a real pack has them: two men, told apart by the suit sign."""
    sign = _placed(_SUITS["hearts"], -16, _SIGN_TOPS[rank], 27)
    return _svg(_CARD_BOX, _BLANK_CARD + _MAN + sign)


def ordinary_card(suit_name: str) -> str:
    """The suit of an ordinary pack that stands for this German one."""
    return _svg(_CARD_BOX, _BLANK_CARD + _placed(_ORDINARY_SUITS[suit_name], 0, 27, 46))


def suit(name: str) -> str:
    return _svg("0 0 100 100", _SUITS[name])


@cache
def emblem(stage: str | None = None) -> str:
    """The cards of a stage; with none, of the whole game."""
    cards = FANS[stage] if stage else _HOME_FAN
    return _svg("-118 -6 236 120", _fan(cards, spread=26, turn=9))


def emblem_name(stage: str, rules: HouseRules) -> str:
    """The bitmap on a stage's cloth. An own sub-game borrows that of a standard one like it."""
    if stage in EXAMS:
        return MATURITA
    if stage in FANS:
        return stage
    sub_game = rules.sub_game(stage)
    original = standard_original(sub_game)
    if original:
        return original.key
    if isinstance(sub_game, LeftGame):
        return "lorum"
    if isinstance(sub_game, FreeGame):
        return "betl"
    return "durch" if sub_game.aim is Aim.TAKE else "betl"


def question_cards(sub_game: SubGame) -> tuple[str, ...]:
    """The bitmaps beside the question of who took something."""
    original = standard_original(sub_game) or sub_game
    return _QUESTION_CARDS.get(original.key, ("back",))


def on_the_play_screen() -> dict[str, str]:
    """By name. `tests.tools.icons` makes a bitmap of each: SVG is drawn anew at every tap."""
    cards = {"back": ("", ""), "hearts-king": ("hearts", "king")}
    cards |= {f"bells-{rank}": ("bells", rank) for rank in ("queen", "king")}
    return {
        **{stage: emblem(stage) for stage in FANS},
        **{name: suit(name) for name in _SUITS},
        **{name: playing_card(*card) for name, card in cards.items()},
    }


def app_icon(background: str, margin: int = 0, corner: int = 0) -> str:
    """`margin` keeps the cards inside the circle that a launcher may cut out."""
    half = 76 + margin
    cloth = (
        f'<rect x="{-half}" y="{52 - half}" width="{2 * half}" height="{2 * half}" '
        f'rx="{corner}" fill="{background}"/>'
    )
    cards = _fan((("leaves", ""), ("hearts", _CROWN)), spread=10, turn=16)
    return _svg(f"{-half} {52 - half} {2 * half} {2 * half}", cloth + cards)
