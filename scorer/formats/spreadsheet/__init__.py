"""A group's own table of results, as a spreadsheet saves it or puts it on the clipboard.

`grid` cuts the text into cells, `sheet` finds the dates and the people among them, and `rows`
reads the games once the user has said who the people are. All of it is pure.
"""
