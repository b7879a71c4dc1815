"""Where phones on the local network can find this computer."""

import re
import socket
from ipaddress import IPv4Address
from operator import itemgetter

import ifaddr

# Linux and macOS give an adapter a short name, and Windows names it after its driver.
_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|ipsec)|vpn|tunnel|tailscale", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox)|virtual|vmware", re.IGNORECASE)
_FAR_AWAY = ("192.0.2.1", 9)
"""Reserved for examples, so no network has it and only the default route leads there."""


def lan_addresses() -> list[str]:
    """The likeliest first. Nothing is sent anywhere."""
    by_default = _address_of_default_route()
    found = []
    for adapter in ifaddr.get_adapters():
        is_tunnel = bool(_TUNNEL.search(adapter.nice_name))
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
        addresses = [IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4]
        for address in addresses:
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            is_default = str(address) == by_default
            is_home_network = str(address).startswith("192.168.")
            # A VPN often takes the default route, but the phones are not at its other end.
            doubts = (
                is_tunnel,
                not is_default,
                is_virtual,
                not is_home_network,
                not address.is_private,
            )
            found.append((doubts, str(address)))
    found.sort(key=itemgetter(0))
    return [address for _, address in found]


def _address_of_default_route() -> str | None:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Connecting a datagram socket sends nothing. It only makes the system choose a route.
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None
