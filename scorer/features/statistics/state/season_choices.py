"""What was chosen in Statistics, and how an address says it."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple, TypeVar

from scorer.rules.errors import Refusal
from scorer.rules.pack import TABLE_SIZES
from scorer.seasons.ranking import Column, Order
from scorer.seasons.season import Span
from scorer.shell.routes import Options

Value = TypeVar("Value")
_ALL_TIME = "all"
_YES = "1"
_TABLE_SIZES = {str(size): size for size in TABLE_SIZES}


class SeasonChoices(NamedTuple):
    span: Span | None = None
    """None until one is chosen."""
    table_size: int | None = None
    regular_only: bool = False
    order: Order = Order()


def options_of(choices: SeasonChoices) -> Options:
    """Only what differs from the way that Statistics first opens."""
    options = _span_options(choices.span) if choices.span else {}
    if choices.table_size:
        options["players"] = str(choices.table_size)
    if choices.regular_only:
        options["regular"] = _YES
    if choices.order.column is not Column.WINS:
        options["by"] = choices.order.column.value
    if choices.order.currency is not None:
        options["currency"] = choices.order.currency
    if choices.order.reversed:
        options["reversed"] = _YES
    return options


def choices_in(options: Options) -> SeasonChoices:
    """An option that makes no sense is passed over, and the screen names what it shows."""
    order = Order(
        column=_unless_bad(lambda: Column(options.get("by", ""))) or Column.WINS,
        currency=options.get("currency"),
        reversed=options.get("reversed") == _YES,
    )
    return SeasonChoices(
        span=_unless_bad(lambda: _span_in(options)),
        table_size=_TABLE_SIZES.get(options.get("players", "")),
        regular_only=options.get("regular") == _YES,
        order=order,
    )


def _span_options(span: Span) -> dict[str, str]:
    if span == Span():
        return {"year": _ALL_TIME}
    if span.year:
        return {"year": str(span.year)}
    ends = {"from": span.first, "to": span.last}
    return {name: day.isoformat() for name, day in ends.items() if day}


def _span_in(options: Options) -> Span | None:
    if year := options.get("year"):
        return Span() if year == _ALL_TIME else Span.of_year(int(year))
    first = date.fromisoformat(options["from"]) if "from" in options else None
    last = date.fromisoformat(options["to"]) if "to" in options else None
    return Span(first, last) if first or last else None


def _unless_bad(read: Callable[[], Value]) -> Value | None:
    try:
        return read()
    except (ValueError, OverflowError, Refusal):
        return None
