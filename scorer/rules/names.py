"""Players' names: which are allowed, and when two spellings are the same name."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from scorer.rules import errors
from scorer.rules.errors import Refusal
from scorer.rules.messages import is_control, marked
from scorer.rules.pack import TABLE_SIZES, TableSize

NAME_LIMIT = 24

_APOSTROPHES = dict.fromkeys((0x60, 0xB4, 0x2B9, 0x2BB, 0x2BC, 0x2018, 0x2019, 0x201B, 0x2032), "'")
# These draw nothing by themselves, but shape the emoji or the letters beside them.
_JOINERS = "".join(map(chr, (0x200C, 0x200D)))
_FLAG_TAGS = frozenset(map(chr, range(0xE0020, 0xE0080)))
_SELECTORS = "".join(map(chr, range(0xFE00, 0xFE10)))
_FILLERS = "".join(map(chr, (0x034F, 0x115F, 0x1160, 0x3164, 0xFFA0)))
_JOINERS_SELECTORS_AND_FILLERS = re.compile(f"[{_JOINERS}{_SELECTORS}{_FILLERS}]")


def clean_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()


def name_key(name: str) -> str:
    """Equal for two spellings of one name."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return unicodedata.normalize("NFKC", folded).strip()


@lru_cache(4096)
def without_stray_marks(name: str) -> str:
    """Drops the invisible marks that come with pasted text, but none that an emoji is made of."""
    kept = "".join(character for character in name if not _is_stray_mark(character))
    return clean_name(kept.strip(_JOINERS))


def _is_stray_mark(character: str) -> bool:
    is_invisible = unicodedata.category(character) == "Cf"
    return is_invisible and character not in _JOINERS and character not in _FLAG_TAGS


@lru_cache(4096)
def person_key(name: str) -> str:
    """Equal for one person across games. Spaces are not dropped: "Petr A" is not "Petra"."""
    visible = _JOINERS_SELECTORS_AND_FILLERS.sub("", without_stray_marks(name)).strip() or name
    # Apostrophes are unified before folding as well as after it, since folding would turn a lone
    # acute accent into a space and a combining mark.
    folded = name_key(visible.translate(_APOSTROPHES)).translate(_APOSTROPHES)
    return " ".join(folded.split())


def name_problem(name: str, others: Sequence[str]) -> Refusal | None:
    name = clean_name(name)
    if len(name) > NAME_LIMIT:
        return Refusal(
            marked("A name can have {limit} characters at most."),
            code="name_too_long",
            limit=NAME_LIMIT,
        )
    if any(map(is_control, name)):
        return Refusal(
            marked("A name cannot hold control characters."), code="control_character_in_name"
        )
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        return errors.BlankName()
    if name_key(name) in map(name_key, others):
        return errors.repeated_name(name)
    return None


def name_problems(names: Sequence[str]) -> list[Refusal | None]:
    """One entry a seat. A repeated name is flagged where it stands the second time."""
    return [name_problem(name, names[:seat]) for seat, name in enumerate(names)]


def check_players(names: Sequence[str]) -> None:
    if len(names) not in TABLE_SIZES:
        raise TableSize(len(names))
    check_names(names)


def check_names(names: Sequence[str]) -> None:
    _check_names(tuple(names))


@lru_cache(256)
def _check_names(names: tuple[str, ...]) -> None:
    """A table is checked anew with every deal, so those that have passed are remembered."""
    for problem in name_problems(names):
        if problem:
            raise problem
