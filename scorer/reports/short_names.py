"""Labels for names that do not fit their room, such as the players' friends would recognise."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count

from scorer.reports.graphemes import graphemes
from scorer.reports.name_parts import Addition, NameParts, name_parts

Fits = Callable[[str], bool]
Words = Sequence[str]
_SHORTEST_BEGINNING = 2
_LENGTHS_OF_AN_ENDING = (2, 1, 3)
"""In order of preference. Two letters read best, as in "Nov…ný" and "Nov…ná"."""
_LONGEST_WHOLE_ADDITION = 4


def short_names(names: Sequence[str], fits: Fits) -> tuple[str, ...]:
    """A name that fits stays whole. The labels all differ, and fit wherever a number does."""
    labels: dict[int, str] = {}
    for seat, name in enumerate(names):
        if fits(name) and name not in labels.values():
            labels[seat] = name
    parts = [name_parts(name) for name in names]
    for seat in range(len(names)):
        if seat in labels:
            continue
        others = parts[:seat] + parts[seat + 1 :]
        choices = chain(_recognisable(parts[seat], others), _numbered(parts[seat].words[0], seat))
        fitting = filter(fits, choices)
        bare_numbers = map(str, count(seat + 1))
        taken = {*names, *labels.values()}
        labels[seat] = next(label for label in chain(fitting, bare_numbers) if label not in taken)
    return tuple(labels[seat] for seat in range(len(names)))


def _recognisable(name: NameParts, others: Sequence[NameParts]) -> Iterator[str]:
    """The labels that point to this name alone, from the best to the worst."""
    doubles = [other for other in others if _only_additions_tell(name, other)]
    rivals = [other.words for other in others if other not in doubles]
    labels = _from_words(name, rivals)
    if not doubles or not name.additions:
        yield from labels
        return
    their_additions = {addition.text for other in doubles for addition in other.additions}
    telling = [addition for addition in name.additions if addition.text not in their_additions]
    # The last is taken because a family says "ml." and "st." sooner than "Ing." and "Mgr.".
    addition = (telling or name.additions)[-1]
    forms = [addition]
    if addition.text.isalpha() and len(addition.text) > _LONGEST_WHOLE_ADDITION:
        forms.append(Addition(_abbreviated(addition.text, their_additions), addition.leads))
    for label in labels:
        for form in forms:
            yield form.added_to(label)
    tightest = Addition(forms[-1].text.rstrip("."), addition.leads)
    if _initials(name.words) not in map(_initials, rivals):
        yield tightest.added_to(_initials(name.words), gap="")


def _only_additions_tell(name: NameParts, other: NameParts) -> bool:
    """True of "Jan Novák ml." or "Jan ml." beside "Jan Novák"."""
    if name.additions:
        return set(name.words) <= set(other.words)
    return name.words == other.words and bool(other.additions)


def _from_words(name: NameParts, others: Sequence[Words]) -> Iterator[str]:
    """The labels that first names and surnames give, where none of `others` reads the same."""
    first, *surnames = name.words
    others_words = {word for other in others for word in other}
    if first not in others_words:
        yield name.with_particles[first]
        yield first
        yield from _cuts(first, others_words)
    if surnames:
        namesakes = [other for other in others if other[0] == first]
        their_surnames = {word for other in namesakes for word in other[1:]}
        telling = [word for word in surnames if word not in their_surnames]
        surname = (telling or surnames)[0]
        yield f"{first} {name.with_particles[surname]}"
        yield f"{first} {_abbreviated(surname, their_surnames - {surname})}"
        if surname not in others_words:
            yield name.with_particles[surname]
            yield surname
            yield from _cuts(surname, others_words)
    if _initials(name.words) not in map(_initials, others):
        yield _initials(name.words)


def _abbreviated(word: str, rivals: set[str]) -> str:
    """As few letters as no rival begins with: "Nová." beside "Novotná"."""
    letters = graphemes(word)
    for length in range(1, len(letters)):
        beginning = "".join(letters[:length])
        if not any(rival.startswith(beginning) for rival in rivals):
            return f"{beginning}."
    return word


def _cuts(word: str, rivals: set[str]) -> Iterator[str]:
    """The word without its end, and then without its middle, where no rival reads the same."""
    letters = graphemes(word)
    for ending_length in (0, *_LENGTHS_OF_AN_ENDING):
        ending_at = len(letters) - ending_length
        ending = "".join(letters[ending_at:])
        ending_alike = [rival for rival in rivals if rival.endswith(ending)]
        for length in reversed(range(_SHORTEST_BEGINNING, ending_at)):
            beginning = "".join(letters[:length])
            if any(rival.startswith(beginning) for rival in ending_alike):
                break
            yield f"{beginning}…{ending}"


def _initials(name: Words) -> str:
    return "".join(letter for word in name for letter in graphemes(word)[:1])


def _numbered(first_name: str, seat: int) -> Iterator[str]:
    """The last resort, where the room is too small to show how two names differ."""
    yield f"{first_name} {seat + 1}"
    letters = graphemes(first_name)
    for length in range(len(letters), 0, -1):
        yield f"{''.join(letters[:length])}{seat + 1}"
