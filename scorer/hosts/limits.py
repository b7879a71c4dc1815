"""How much one message may hold. Only a keeper, who may import a backup, can send much."""

from contextvars import ContextVar
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from scorer.formats import jsonfile

VISITORS_BYTES = 64 * 1024
# Room above the backup limit, so that a larger file gets our message.
_KEEPERS_BYTES = (jsonfile.BACKUP_MEGABYTES + 50) * jsonfile.MEGABYTE

current_socket: ContextVar["LimitedSocket"] = ContextVar("current_socket")


class LimitedSocket(WebSocketsSansIOProtocol):
    """A larger message closes the connection before it is read."""

    def trust(self, keeper: bool) -> None:
        self.conn.max_message_size = _KEEPERS_BYTES if keeper else VISITORS_BYTES

    async def run_asgi(self) -> Any:
        current_socket.set(self)
        return await super().run_asgi()
