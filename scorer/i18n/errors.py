"""The base of the refusals that arise above this package, and so can bring their own words."""

from abc import ABC, abstractmethod

from scorer.i18n import Translator
from scorer.rules.errors import Refusal


class Worded(Refusal, ABC):
    @abstractmethod
    def words(self, t: Translator) -> str: ...
