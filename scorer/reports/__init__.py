"""The rows and facts that screens and exports both show, and the exports themselves."""

TITLE = "Barnabášky"
COLOURS = (
    *("#D1495B", "#2F86C9", "#B9800A", "#2B9463", "#9668D6"),
    *("#7A8790", "#DB6A1E", "#12969E", "#CF52A8", "#7E8F1C"),
)
"""One a person, the same in every theme and export."""
