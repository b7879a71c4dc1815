"""Simulated results, and the ways in which programs save a table of them."""

import csv
import io
from collections import Counter
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

NAMES = ("Alena", "Bořek", "Žaneta", "Děda", "Petr ml.", "Novák, Jan", "Řehoř", "Šťěpán")
CZECH_MONTHS = (
    *("ledna", "února", "března", "dubna", "května", "června", "července", "srpna", "září"),
    *("října", "listopadu", "prosince"),
)
ENGLISH_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
NOTES = ("", "", "Chata", 'U "Tygra"; pozdě', "pršelo, ale celkem pěkné", "=1+2", "dva\nřádky")


class Result(NamedTuple):
    day: date
    totals: dict
    note: str = ""


def results(seed, games, names=NAMES, first_day=date(2021, 1, 15)):
    """Some evenings have two games, and now and then those are equal."""
    dice, day, made = Random(seed), first_day, []
    while len(made) < games:
        table = dice.sample(names, dice.randint(3, min(6, len(names))))
        totals = {name: dice.choice([0, 7, dice.randint(-150, 40)]) - 9 for name in table}
        totals[table[0]] = dice.choice([0, 12, -40])
        made += [Result(day, totals, dice.choice(NOTES))] * dice.choice([1] * 15 + [2])
        day += timedelta(days=dice.choice([0, 7, 7, 7]))
    return made[:games]


def season_of(made, lowest_wins=False):
    """{name: (games, wins, points)}, worked out with none of the app's code."""
    games, wins, points = Counter(), Counter(), Counter()
    for result in made:
        best = (min if lowest_wins else max)(result.totals.values())
        for name, total in result.totals.items():
            games[name] += 1
            wins[name] += total == best
            points[name] += total
    return {name: (games[name], wins[name], points[name]) for name in games}


class Program(NamedTuple):
    separator: str
    encoding: str
    line_end: str
    dates: tuple
    numbers: tuple = ("{}",)
    quoting: int = csv.QUOTE_MINIMAL


def _czech_words(day):
    return f"{day.day}. {CZECH_MONTHS[day.month - 1]} {day.year}"


def _english_words(day):
    return f"Friday, {ENGLISH_MONTHS[day.month - 1]} {day.day}, {day.year}"


def _short_english(day):
    return f"{day.day}-{ENGLISH_MONTHS[day.month - 1][:3]}-{day:%y}"


ISO = "{0:%Y-%m-%d}".format
CZECH = ("{0.day}. {0.month}. {0.year}".format, "{0:%d.%m.%Y} 0:00".format, _czech_words)
CZECH += ("{0.day}.{0.month}.{0:%y}".format,)
AMERICAN = ("{0.month}/{0.day}/{0.year}".format, "{0.month}/{0.day}/{0:%y} 7:30 PM".format)
BRITISH = ("{0:%d/%m/%Y}".format, "{0:%d/%m/%Y} 19:30:00".format)
PROGRAMS = {
    "Czech Excel": Program(";", "cp1250", "\r\n", CZECH, ("{}", "{},00", "{:+}")),
    "Czech Excel, UTF-8": Program(";", "utf-8-sig", "\r\n", CZECH),
    "Excel, Unicode text": Program("\t", "utf-16", "\r\n", CZECH + AMERICAN),
    "English Excel": Program(",", "utf-8-sig", "\r\n", (*AMERICAN, _english_words, _short_english)),
    "Google Sheets": Program(",", "utf-8", "\r\n", (*BRITISH, *CZECH, ISO), ("{}", "{},0")),
    "LibreOffice": Program(",", "utf-8", "\n", (ISO, *AMERICAN), ("{}.0",), csv.QUOTE_ALL),
    "A paste": Program("\t", "utf-8", "\n", (*CZECH, *BRITISH, "{0}T19:30+01:00".format)),
}


def saved(made, program, dice=None, names=NAMES):
    """The file's bytes. With `dice`, it has whatever else people put into such a table."""
    pick = dice.choice if dice else lambda choices: choices[0]
    sometimes = (lambda: dice.random() < 0.5) if dice else lambda: False
    written, absent = pick(program.dates), pick(["", "-", "x", "X", "NA"])
    number = pick(program.numbers).format
    minus = "−" if program.encoding != "cp1250" and sometimes() else "-"
    people = dice.sample(names, len(names)) if dice else names
    columns = [(pick(["Datum", "DATE", ""]), lambda result: written(result.day))]
    for name in people:

        def total(result, name=name):
            if name not in result.totals:
                return absent
            return number(result.totals[name]).replace("-", minus)

        columns.append((pick([name, f" {name} "]), total))
    columns.insert(pick([len(columns), 0, 1]), ("Kde", lambda result: result.note))
    if sometimes():
        columns.append(("Vítěz", lambda result: max(result.totals, key=result.totals.get)))
    if sometimes():
        columns.append(("Součet", lambda result: sum(result.totals.values())))
    table = [[heading for heading, _ in columns]]
    table += [[cell(result) for _, cell in columns] for result in made]
    if sometimes():
        table.insert(dice.randint(1, len(table)), [""] * len(columns))
    if sometimes():
        sums = {name: points for name, (_, _, points) in season_of(made).items()}
        label = pick(["Celkem", "TOTAL"])
        table.append([sums.get(each.strip(), "" if each else label) for each in table[0]])
        table[-1][min(at for at, cell in enumerate(table[-1]) if cell in ("", label))] = label
    if sometimes():
        table = [list(line) for line in zip(*table, strict=True)]
    if sometimes():
        table = [["Výsledky, stav k 6. 3. 2026"], [], *table]
    if sometimes():
        table = [["", *line] for line in table]
    output = io.StringIO()
    dialect = {"lineterminator": program.line_end, "quoting": program.quoting}
    csv.writer(output, delimiter=program.separator, **dialect).writerows(table)
    return output.getvalue().encode(program.encoding)
