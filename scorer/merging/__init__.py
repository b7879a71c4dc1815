"""Two copies of one game into one. Pure: no file and no clock.

The merged play is always exactly one copy's play, so a merge never gives a score that nobody had.
Read `version_vector.py`, `fields.py`, `descent.py` and `merge.py`, in that order.
"""
