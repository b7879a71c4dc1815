"""Why a window refuses what was typed or tapped."""

from scorer.i18n import Translator
from scorer.i18n.errors import Worded


class NotAWholeNumber(Worded):
    def words(self, t: Translator) -> str:
        return t("Enter a whole number.")


class NotAnAmount(Worded):
    def words(self, t: Translator) -> str:
        return t("Enter an amount, such as 2 or 0.50.")


class NoPlayerChosen(Worded):
    def words(self, t: Translator) -> str:
        return t("Choose the player.")


class DayToCome(Worded):
    def words(self, t: Translator) -> str:
        return t("That day is still to come. Check the year and the month.")


class DayTooLongAgo(Worded):
    def words(self, t: Translator) -> str:
        return t("That day is too long ago. Check the year.")
