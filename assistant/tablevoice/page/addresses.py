"""This machine's addresses on the home network, read from its own adapters. Nothing is sent to find them."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
# Adapters of containers, virtual machines and tunnels, which a phone cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "tap", "wg", "tailscale")


def own_addresses() -> tuple[str, ...]:
    adapters = ifaddr.get_adapters()
    return likeliest_first((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """Of the adapters' names and addresses, the addresses that a phone might reach."""
    ranked = sorted(
        (any(mark in name.casefold() for mark in _VIRTUAL), not ip.is_private, not written.startswith("192."), written)
        for name, written in adapters
        if not (ip := IPv4Address(written)).is_loopback and not ip.is_link_local
    )
    return tuple(each[-1] for each in ranked)
