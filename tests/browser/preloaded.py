"""Importing this loads all that a server loads. `forking.py` makes copies of the result."""

import scorer.hosts.server  # noqa: F401
from scorer.hosts.warm_up import warm_up

for _ in warm_up():
    pass
