"""The answers to whether two games that look alike are one."""

from scorer.i18n import Translator
from scorer.library.doubles import Double
from scorer.library.library import Library
from scorer.shell.messages import Messages
from scorer.shell.scanner import Scanner


async def keep_one(
    double: Double, library: Library, scanner: Scanner, messages: Messages, t: Translator
) -> None:
    await library.set_deleted(double.copy.key, True)
    await scanner.start()
    messages.say(t("The game counts once. The second copy is among the deleted games."))


async def keep_both(double: Double, library: Library) -> None:
    await library.doubles.keep_both(double.original.id, double.copy.id)
