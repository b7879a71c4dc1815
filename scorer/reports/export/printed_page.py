"""One self-contained HTML page, sized to print a four-player game on one A4."""

from collections.abc import Iterable
from html import escape

from scorer.i18n import number
from scorer.reports import TITLE
from scorer.reports.scoresheet import SITS_OUT, Row, Scoresheet

_STYLE = """
@page { size: A4; margin: 11mm 13mm }
body { font: 9pt/1.25 system-ui, sans-serif; color: #1d2620; background: #fff;
       max-width: 184mm; margin: 0 auto }
@media screen { body { padding: 8mm 4mm } }
h1 { font: bold 21pt/1 Georgia, serif; color: #17563f; margin: 0 0 1.5mm }
h2 { font-size: 10.5pt; color: #17563f; margin: 3.5mm 0 1mm }
p { margin: 0; overflow-wrap: anywhere }
#story { font-style: italic; margin: 1mm 0 }
table { border-collapse: collapse; width: 100% }
th, td { padding: .35mm 1.6mm; text-align: left; border-bottom: .2mm solid #ddd8cb }
thead th { border-bottom: .7mm solid #17563f; vertical-align: bottom }
tr { break-inside: avoid }
.figure { text-align: right; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
td.figure, td:first-child { white-space: nowrap }
.new-stage td { border-top: .35mm solid #8b9188 }
.winner, tfoot { font-weight: bold }
tfoot { display: table-row-group }
tfoot td { border-top: .7mm solid #17563f; font-size: 10.5pt }
th.figure { overflow-wrap: break-word }
@media screen and (max-width: 640px) {
  /* On a phone each deal takes two lines, and the names stand upright over their figures. */
  body { padding: 4mm 2mm; font-size: 10pt }
  table, table > * { display: block }
  #deals tr { display: flex; flex-wrap: wrap; border-bottom: .2mm solid #ddd8cb }
  #deals td { border: 0; padding: .35mm 1mm }
  #deals tbody td:nth-child(4), #deals td[colspan] { flex: 1 1 auto; min-width: 0 }
  #deals tr::before { content: ""; order: 1; width: 100% }
  #deals .figure { order: 2; flex: 1 1 0; min-width: 0; padding: .35mm 1mm .35mm 0 }
  #deals th:not(.figure) { display: none }
  #deals th span { display: inline-block; writing-mode: vertical-rl; white-space: nowrap }
  #deals th.figure { align-content: end }
  #standings tr { display: flex; flex-wrap: wrap; border-bottom: .2mm solid #ddd8cb }
  #standings td { border: 0 }
  #standings td:nth-child(2) { flex: 1 0 0; min-width: 0; overflow-wrap: break-word }
  #standings td:last-child { flex: 1 0 90%; font-weight: normal }
}
"""


def game_page(sheet: Scoresheet) -> bytes:
    t = sheet.t
    facts = " · ".join(f"<b>{escape(label)}:</b> {escape(value)}" for label, value in sheet.facts)
    exempt = any(row.exempt for row in sheet.rows)
    legend = f"<p>× {escape(t('points do not count'))}</p>" if exempt else ""
    if sheet.game.rules.dealer_sits_out:
        legend += f"<p>{SITS_OUT} {escape(t('sits out'))}</p>"
    page = f"""<!DOCTYPE html>
<html lang="{t.language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{TITLE}, {escape(sheet.date)}</title><style>{_STYLE}</style></head>
<body><h1>{TITLE}</h1><p>{facts}</p>
<h2>{escape(t("Standings"))}</h2>{_standings(sheet)}{_story(sheet)}{_payments(sheet)}
<h2>{escape(t("Sheet"))}</h2>{_deals(sheet)}{legend}
</body></html>
"""
    return page.encode()


def _cells(texts: Iterable[object], kind: str = "") -> str:
    return "".join(f'<td class="{kind}">{escape(str(text))}</td>' for text in texts)


def _standings(sheet: Scoresheet) -> str:
    rows = []
    for place in sheet.places:
        money = [] if place.balance is None else [sheet.amount(place.balance, sign=True)]
        rows.append(
            f'<tr class="{"winner" if place.rank == 1 else ""}">{_cells([place.label, place.name])}'
            f"{_cells([number(place.total), *money], 'figure')}{_cells([place.exams])}</tr>\n"
        )
    return f'<table id="standings">{"".join(rows)}</table>'


def _story(sheet: Scoresheet) -> str:
    return f'<p id="story">{escape(" ".join(sheet.story))}</p>' if sheet.story else ""


def _payments(sheet: Scoresheet) -> str:
    made = " · ".join(sheet.payment_lines)
    return f"<p><b>{escape(sheet.t('Settling up'))}:</b> {escape(made)}</p>" if made else ""


def _deals(sheet: Scoresheet) -> str:
    labels = sheet.column_titles[: -len(sheet.players)]
    head = "".join(f"<th>{escape(label)}</th>" for label in labels)
    for name, colour in zip(sheet.players, sheet.colours, strict=True):
        style = f"border-color: {colour}"
        head += f'<th class="figure" style="{style}"><span>{escape(name)}</span></th>'
    body = "".join(_deal(row, len(sheet.players)) for row in sheet.recorded_rows)
    totals = _cells(map(number, sheet.totals), "figure")
    foot = f'<td colspan="{len(labels)}">{escape(sheet.t("Total"))}</td>{totals}'
    return (
        f'<table id="deals"><thead><tr>{head}</tr></thead>'
        f"<tbody>{body}</tbody><tfoot><tr>{foot}</tr></tfoot></table>"
    )


def _deal(row: Row, players: int) -> str:
    figures = [""] * players
    for player, points in enumerate(row.cells):
        if isinstance(points, str):
            figures[player] = points
        elif points is not None:
            figures[player] = "×" if player in row.exempt else number(points)
    return (
        f'<tr class="{"new-stage" if row.number in (1, None) else ""}">'
        f"{_cells([row.stage, row.number or '', row.dealer, row.detail])}"
        f"{_cells(figures, 'figure')}</tr>\n"
    )
