"""Where phones on the local network can find this computer."""

from ipaddress import IPv4Address
from operator import itemgetter

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def lan_addresses() -> list[str]:
    """The likeliest first. Read from the adapters, so nothing is sent anywhere."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        addresses = [IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4]
        for address in addresses:
            if address.is_loopback or address.is_link_local:
                continue
            is_home_network = str(address).startswith("192.168.")
            doubts = (is_virtual, not is_home_network, not address.is_private)
            found.append((doubts, str(address)))
    found.sort(key=itemgetter(0))
    return [address for _, address in found]
