import dataclasses
import importlib
import pkgutil
import re

import pytest

import scorer
from scorer.formats.errors import Remark
from scorer.i18n.refusals import WORDING
from scorer.rules.errors import Refusal
from storage.errors import StoreError

# These are the state of an entry. The pad shows them as hints, with its own players' names.
PAD_HINTS = "scorer.entry.errors"


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def errors_without_wording():
    kinds = {*kinds_of(Refusal), *kinds_of(StoreError)} - {Remark}
    return {kind for kind in kinds if kind not in WORDING and kind.__module__ != PAD_HINTS}


def test_every_error_has_its_wording():
    for module in pkgutil.walk_packages(scorer.__path__, "scorer."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    ours = ("scorer.", "storage.")
    assert [kind for kind in errors_without_wording() if kind.__module__.startswith(ours)] == []


def test_an_error_without_wording_is_found():
    class Forgotten(Remark):
        pass

    assert Forgotten in errors_without_wording()


@pytest.mark.parametrize("kind", [kind for kind in WORDING if isinstance(WORDING[kind], str)])
def test_a_message_names_only_fields_of_its_error(kind):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    assert set(re.findall(r"{(\w+)", WORDING[kind])) <= {field.name for field in fields}
