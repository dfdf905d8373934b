"""Where phones can find this computer. Nothing here sends anything."""

from __future__ import annotations

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown

# Those of containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|u?tun|tap|wg|zt|ppp)|vmnet|vbox|virtual|vmware|vpn|tailscale",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    address: str
    name: str


def interfaces() -> list[Interface]:
    """This computer's IPv4 addresses on networks, the likeliest first."""
    found = [
        (ipaddress.IPv4Address(each.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    found.sort(key=lambda it: (it[0].is_link_local, bool(_VIRTUAL.search(it[1])), it[0].is_global))
    return [Interface(str(address), name) for address, name in found if not address.is_loopback]


def checked_address(value: object) -> str:
    """A host such as "10.0.0.5", or a whole address, which then ends in a slash."""
    text = checks.plain_text(value, "address", 200)
    if re.fullmatch(r"[\w.-]+", text, re.ASCII):
        return text
    if re.fullmatch(r"https?://[\w.-]+(:\d+)?(/[\w./~%@-]*)?", text, re.ASCII):
        return text.rstrip("/") + "/"
    raise BadValue(
        'address must be a host such as "192.168.1.20", or a proxy\'s address such as '
        f'"https://example.org/room/", not {shown(value)}.'
    )


def origin_of(url: str) -> str:
    """As a browser writes it."""
    parts = urlsplit(url.lower())
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
