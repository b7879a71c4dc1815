"""Why the stored games refuse something."""

from scorer.rules.errors import Refusal


class NoSuchGame(Refusal):
    pass


class NeitherFileNorGame(Refusal):
    pass


class ChangedElsewhere(Refusal):
    pass


class NotAllowed(Refusal):
    pass
