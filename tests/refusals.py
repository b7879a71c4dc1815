"""Tests tell refusals apart by their codes."""

from contextlib import contextmanager

import pytest

from scorer.rules.errors import Refusal


@contextmanager
def refused_as(code):
    with pytest.raises(Refusal) as refused:
        yield refused
    assert refused.value.code == code


@contextmanager
def unless_refused_as(*codes):
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in codes:
            raise
