"""The machine's own addresses, read from its network cards without sending anything."""

import socket
from ipaddress import IPv4Address

import ifaddr

VIRTUAL = ("br-", "docker", "lxc", "podman", "tailscale", "tun", "utun", "veth", "virbr", "vmnet")


def own_addresses() -> list[str]:
    """The one that phones on the home network are likeliest to reach comes first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda card: (card[0], not str(card[1]).startswith(("192.168.", "10."))))
    return [str(ip) for _virtual, ip in usable]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
