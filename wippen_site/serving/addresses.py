"""The machine's own addresses, read from its network cards without sending anything."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

import ifaddr

# Linux and macOS have a short name for each kind of adapter, and Windows has its maker's words.
VIRTUAL = re.compile(
    r"^(br-|bridge|cali|cni|docker|feth|flannel|ham|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox"
    r"|veth|virbr|vme?net|vnic|wg|zt)"
    r"|anyconnect|bluetooth|fortinet|hyper-v|loopback|nordlynx|tailscale|tunnel|virtual|vmware|vpn"
    r"|wintun|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
# The commonest in homes and cafés comes first.
HOME_NETWORKS = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Address(NamedTuple):
    ip: IPv4Address | IPv6Address
    adapter: str = ""

    @property
    def host(self) -> str:
        return in_url(str(self.ip))


def reachable_at(listened_on: str) -> list[Address]:
    """Where another device may find a socket that listens on that address, likeliest first."""
    bound = ip_address(listened_on)
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [Address(bound)]
    usable = [
        own
        for own in _own_addresses()
        if own.ip.version == bound.version and not (own.ip.is_loopback or own.ip.is_link_local)
    ]
    return sorted(usable, key=_unlikeliness)


def _own_addresses() -> list[Address]:
    return [
        Address(
            ip_address(own.ip if isinstance(own.ip, str) else own.ip[0]),
            # Windows has two names, such as "Wi-Fi" and the make of the card.
            ", ".join(dict.fromkeys([own.nice_name, adapter.nice_name])),
        )
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
    ]


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    is_virtual = any(map(VIRTUAL.search, address.adapter.split(", ")))
    outside = [address.ip not in network for network in HOME_NETWORKS]
    # At home the router has the first address. A machine that has it made that network itself.
    is_first = address.ip.packed[-1] == 1
    return is_virtual, all(outside), is_first, *outside


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
