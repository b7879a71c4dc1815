import http.client

import psutil
import pytest

from scorer.hosts.origin_check import is_ours
from tests.browser.hosts import Server

WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


@pytest.mark.parametrize(
    ("host", "origin", "lan", "accepted"),
    [
        ("localhost:80", "http://localhost:80", False, True),
        ("[::1]:80", None, False, True),
        ("192.168.1.5:80", "http://192.168.1.5:80", True, True),
        ("192.168.1.5:80", None, False, False),
        ("rebound.example:80", "http://rebound.example:80", True, False),
        ("127.0.0.1:80", "http://127.0.0.1:81", False, False),
        ("127.0.0.1:80", "null", False, False),
        ("", None, True, False),
    ],
)
def test_which_requests_are_ours(host, origin, lan, accepted):
    assert is_ours(host, origin, lan) == accepted


def test_the_server_listens_on_loopback_and_refuses_other_sites(folder):
    with Server(folder) as server:

        def ask(path, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            connection.close()
            return response

        page = ask("/")
        assert (page.status, page.getheader("x-frame-options")) == (200, "DENY")
        assert page.getheader("access-control-allow-origin") is None
        assert ask("/", Host="other.example").status == 403
        assert ask("/ws", **WEBSOCKET, Origin="http://other.example").status == 403
        assert ask("/ws", **WEBSOCKET, Origin=server.address).status == 101
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]
