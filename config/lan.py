"""This machine's addresses on its local networks."""

from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs make interfaces that a phone on the Wi-Fi cannot reach.
VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "tun",
    "utun",
    "tailscale",
)


def lan_addresses() -> list[str]:
    """The one that a phone is likeliest to reach comes first."""
    found = [
        (adapter.name.startswith(VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]
