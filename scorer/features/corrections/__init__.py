"""The forms that put a game right: names, tables, adjustments, rules, date and note."""
