"""How many examples a long property test tries. Mark such a test `many_examples`."""

_SHARE_IN_A_QUICK_RUN = 10

in_full = False
"""`conftest.py` sets this for the slow run, before any test is collected."""


def up_to(examples):
    return examples if in_full else max(examples // _SHARE_IN_A_QUICK_RUN, 2)
