"""Why an export is refused."""

from dataclasses import dataclass

from scorer.i18n import Translator
from scorer.i18n.errors import Worded


@dataclass(eq=False)
class UnknownExportFormat(Worded):
    known: tuple[str, ...]

    def words(self, t: Translator) -> str:
        return t("The name must end in one of: {endings}.", endings=", ".join(self.known))
