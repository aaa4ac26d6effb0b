"""This computer's addresses on its networks, and a public address as people paste it."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from rulebridge._base.errors import Invalid, brief
from rulebridge._base.text import message

_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The likeliest for a home first. `is_private` would add ranges that no home has."""
_NOT_A_HOME = re.compile(
    r"virtual|vethernet|vmware|vpn|wireguard|zerotier|^(vmnet|vbox|docker|br-|virbr|u?tun|tap|wg)",
    re.IGNORECASE,
)
_VIRTUALBOX = IPv4Network("192.168.56.0/24")
"""Windows calls its adapter plain "Ethernet 2"."""
_URL = re.compile(r"\b(?:http|ws)s?://[^\s\"'<>|“”«»]+", re.IGNORECASE)
_BARE_NAME = re.compile(r"([\w-]+\.)+[^\W\d][\w-]*/?")
_HOST_NAME = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)


class Network(NamedTuple):
    address: str
    name: str
    """Of the adapter, as the system shows it."""
    private: bool


def networks() -> list[Network]:
    """The likeliest to be the home network comes first. Windows may take a while over it."""
    import psutil

    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        for ip in (IPv4Address(a.address) for a in addresses if a.family == socket.AF_INET):
            if name in down or ip.is_loopback or ip.is_link_local or ip.is_unspecified:
                continue
            rank = next((n for n, each in enumerate(_PRIVATE) if ip in each), len(_PRIVATE))
            unlikely = ip in _VIRTUALBOX or bool(_NOT_A_HOME.search(name))
            found.append((unlikely, rank, Network(str(ip), name, rank < len(_PRIVATE))))
    return [network for *_, network in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def public_url(typed: str) -> str:
    """With no closing slash. It may come in a line of a tunnel's output, or as a whole link."""
    found, bare = _URL.findall(typed), typed.strip().strip("\"'<>“”«»")
    if not found and _BARE_NAME.fullmatch(bare):
        found = [f"https://{bare}"]
    try:
        [url] = found
        parts = urlsplit(url.rstrip(".,;)"))
        host = (parts.hostname or "").encode("idna").decode()
        port = f":{parts.port}" if parts.port is not None else ""
    except ValueError:
        raise _not_an_address(typed) from None
    if "@" in parts.netloc or not (":" in host or _HOST_NAME.fullmatch(host)):
        raise _not_an_address(typed)
    scheme, name = parts.scheme.replace("ws", "http"), f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}{port}{parts.path.rstrip('/')}"


def _not_an_address(typed: str) -> Invalid:
    return Invalid(message("not-a-public-url", typed=brief(typed)))
