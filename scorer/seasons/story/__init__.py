"""The story of a finished game: the few facts about it that a table would retell.

`of_game` and `of_season` find every fact that is true, and `telling` picks from them.
"""
