"""Where a server listens, what its links begin with, and which Host and Origin it answers."""

import socket
from collections.abc import Collection
from ipaddress import IPv4Address
from typing import Final, NamedTuple
from urllib.parse import urlsplit

import ifaddr

from ..text.errors import TableError, check_switches, quote, whole_number
from ..text.messages import Text, msg

LOOPBACK: Final = "127.0.0.1"
_OWN_NAMES: Final = frozenset({LOOPBACK, "localhost", "::1"})
_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "wg")


class Address(NamedTuple):
    network: bool
    port: int | None
    url: str | None
    """That of a proxy in front, ending with a slash."""

    def base(self) -> str:
        """What the links begin with."""
        hosts = machine_addresses() if self.network else []
        return self.url or f"http://{next(iter(hosts), LOOPBACK)}:{self.port}/"

    def reach(self) -> Text:
        if self.network and not machine_addresses():
            return msg("This computer is on no network, so only it can open these links.")
        if self.url and not self.network:
            return msg("Anyone who has a link and can reach {url} can open it.", url=self.url)
        if self.network:
            return msg("Anyone on this network who has a link can open it. Nothing is encrypted, so trust the network.")
        return msg(
            "Only this computer can open these links. To let the room in, add network=True and run the cell again."
        )


def read_address(network: object, port: object, url: object) -> Address:
    check_switches(network=network)
    number = None if port is None else whole_number(port, "The port", 0, 65535) or None
    return Address(bool(network), number, None if url is None else _read_url(url))


def _read_url(given: object) -> str:
    wrong = TableError(f"url is the address of a proxy, such as 'https://school.example/games/', not {quote(given)}.")
    try:
        parts = urlsplit(given if isinstance(given, str) else "")
        plain = parts.port != 0 and not (parts.query or parts.fragment or parts.username)
    except ValueError:
        raise wrong from None
    if not (plain and parts.hostname and parts.scheme in ("http", "https")):
        raise wrong
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"


def machine_addresses() -> list[str]:
    """From its interfaces. Those that a room's phones are likeliest to reach come first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), address.is_link_local, not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not address.is_loopback
    ]
    return [row[-1] for row in sorted(found, key=lambda row: row[:-1])]


def is_our_host(host: str, urls: Collection[str], *, network: bool) -> bool:
    """Another name that leads here is how a web page elsewhere would get at a server on this computer."""
    name = host.lower().strip("[]")
    if name in _OWN_NAMES or any(name == urlsplit(url).hostname for url in urls):
        return True
    own = socket.gethostname().lower()
    return network and name in (own, f"{own}.local", *machine_addresses())


def is_our_origin(origin: str, host: str, urls: Collection[str]) -> bool:
    """`host` has been checked, and has its port."""
    proxies = (f"{parts.scheme}://{parts.netloc}" for parts in map(urlsplit, urls))
    return _without_usual_port(origin.lower()) in map(_without_usual_port, (f"http://{host.lower()}", *proxies))


def _without_usual_port(origin: str) -> str:
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
