"""How many examples a long property test tries. Mark such a test `many_examples`."""

_SHARE_IN_A_QUICK_RUN = 10

in_full = False
"""`conftest.py` sets this for the slow run, before any test is collected."""


def up_to(examples, quickly=None):
    """`quickly` is the number for a quick run, where the usual share would take too long."""
    if in_full:
        return examples
    return quickly or max(examples // _SHARE_IN_A_QUICK_RUN, 2)
