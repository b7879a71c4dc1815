"""A game's facts in words, for saying how two states or copies of it differ."""

from collections.abc import Iterable
from typing import Any

from scorer.formats.record import Record
from scorer.i18n import Translator, marked, rulebook, signed, terms
from scorer.library.facts import Key, changed, facts_of
from scorer.rules.table import SUITS

_TITLES = {
    "started": marked("Date"),
    "note": marked("Note"),
    "stake": marked("Stake"),
    "uncounted": marked("Statistics"),
    "rules": marked("House rules"),
    "ended": marked("State"),
    "name": marked("Name"),
    "seating": marked("Seating"),
    "paper": marked("From paper"),
    "adjustment": marked("Adjustment"),
}


class Telling:
    """Puts the facts of one record into words; `others` lend the names that it lacks."""

    def __init__(self, t: Translator, record: Record, *others: Record) -> None:
        self._t, self._record, self._facts = t, record, facts_of(record)
        self._names = {who: name for r in (*others, record) for name, who in r.identities.items()}

    def title(self, fact: str) -> str:
        t, key = self._t, Key.of(fact)
        title = terms.stage_name(t, key.kind) if key.is_deal else t(_TITLES[key.kind])
        if key.identity and key.kind != "name":
            title += f" ({self._names[key.identity]})"
        elif key.is_deal:
            title += f" {key.number}"
        return (
            t("{title}, table {number}", title=title, number=key.table + 1) if key.table else title
        )

    def value(self, fact: str) -> str:
        t, key, value = self._t, Key.of(fact), self._facts.get(fact)
        header, evening = self._record.header, self._record.evening
        if key.is_deal:
            return self._deal(value) if value else t("not played")
        match key.kind:
            case "started":
                return t.date(header.started)
            case "stake" if header.stake:
                return terms.stake(t, header.stake)
            case "uncounted" if header.in_statistics is None:
                return t("counted unless it is too short")
            case "uncounted":
                return t("counted") if header.in_statistics else t("not in the statistics")
            case "rules":
                return "; ".join(rulebook.differences(t, evening.rules)) or t("Standard")
            case "ended":
                return terms.status(t, evening.finished, evening.game.ended_early)
            case "seating" if value:
                dealer = t("dealer {name}", name=self._names[value[1]])
                return f"{self._listed(value[0])}; {dealer}"
            case "paper" | "adjustment" if value:
                return ", ".join(
                    f"{signed(p)} {terms.one_line(note, 60)}".strip() for p, note in value
                )
        return terms.one_line(value, 200) if value else t("none")

    def _deal(self, value: Any) -> str:
        t, (kind, choice, detail) = self._t, value
        match kind:
            case "taker":
                said = self._names[detail]
            case "queens":
                takers = zip(SUITS, detail, strict=True)
                said = ", ".join(f"{terms.suit(t, s)} {self._names[who]}" for s, who in takers)
            case "counts":
                said = ", ".join(f"{self._names[who]} {count}" for who, count in detail.items())
            case _:
                said = {"paper": t("on paper"), "skipped": t("skipped")}.get(kind, t("conceded"))
        return f"{terms.stage_name(t, choice)}: {said}" if choice else said

    def _listed(self, identities: Iterable[str]) -> str:
        return ", ".join(self._names[who] for who in identities)


def what_changed(t: Translator, seen: Record, now: Record) -> str:
    telling = Telling(t, now, seen)
    facts = changed(facts_of(seen), facts_of(now))
    return terms.some_of(
        t, [f"{telling.title(each)}: {telling.value(each)}" for each in facts], "; "
    )
