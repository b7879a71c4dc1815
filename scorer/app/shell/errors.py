"""Why a window refuses what was typed or tapped."""

from scorer.i18n import Translator
from scorer.i18n.errors import Worded


class NotAWholeNumber(Worded):
    def words(self, t: Translator) -> str:
        return t("Enter a whole number.")
