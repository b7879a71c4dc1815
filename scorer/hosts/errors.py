"""Why the app cannot be served or built."""

from dataclasses import dataclass

from scorer.i18n import Translator
from scorer.i18n.errors import Worded
from scorer.i18n.refusals import explain


class FolderNotEmpty(Worded):
    def words(self, t: Translator) -> str:
        return t("The folder holds other files. Choose a new or empty one.")


@dataclass(eq=False)
class PortUnavailable(Worded):
    port: int
    error: OSError

    def words(self, t: Translator) -> str:
        return t(
            "Port {port} cannot be opened. {cause} Choose another with --port.",
            port=self.port,
            cause=explain(t, self.error),
        )
