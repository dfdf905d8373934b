"""Where phones can find this computer. Nothing here sends anything."""

from __future__ import annotations

import ipaddress
import os
import platform
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown

# WSL2 has 10.255.255.254 on its loopback interface.
_LOOPBACK = re.compile(r"^lo\d*(:|$)|loopback", re.IGNORECASE)
_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|cscotun|gpd|nordlynx|proton)|vpn|tailscale|wireguard|wintun"
    r"|zerotier|anyconnect|pangp|fortinet|juniper|zscaler|warp|hamachi",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|incusbr|mpqemubr|cni|flannel|cali|vnic|dummy)"
    r"|vmnet|vbox|virtual|vmware|hyper-v|parallels|bluetooth",
    re.IGNORECASE,
)
_WIFI = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# The address that Windows, macOS and NetworkManager take when they share a connection.
_HOTSPOTS = {
    "192.168.137.1": re.compile(r"wi-?fi direct|hosted network", re.IGNORECASE),
    "192.168.2.1": re.compile(r"^bridge1\d\d"),
    "10.42.0.1": re.compile(r"^(wl|ap)"),
}
# The likeliest first. Somebody who has started a hotspot means the phones to use it.
_KINDS = ("hotspot", "Wi-Fi", "network", "virtual", "VPN", "no network")


class Interface(NamedTuple):
    address: str
    name: str


def interfaces() -> list[Interface]:
    """This computer's IPv4 addresses on networks, the likeliest for a phone first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if each.is_IPv4 and not _LOOPBACK.search(adapter.nice_name):
                address = ipaddress.IPv4Interface((each.ip, each.network_prefix))
                if not (address.ip.is_loopback or address.ip.is_unspecified):
                    rank = _KINDS.index(_kind_of(address, adapter.nice_name)), address.ip.is_global
                    ranked.append((rank, Interface(str(address.ip), adapter.nice_name)))
    return [interface for _, interface in sorted(ranked, key=lambda it: it[0])]


def _kind_of(address: ipaddress.IPv4Interface, name: str) -> str:
    if address.ip.is_link_local:
        return "no network"
    if (hotspot := _HOTSPOTS.get(str(address.ip))) and hotspot.search(name):
        return "hotspot"
    # An address with no neighbours is one end of a link, whatever it is called.
    if _VPN.search(name) or address.network.prefixlen == 32:
        return "VPN"
    return "virtual" if _VIRTUAL.search(name) else "Wi-Fi" if _WIFI.search(name) else "network"


def enclosure() -> str:
    """Where this Python runs, if its addresses are seldom on the class's Wi-Fi, or else ""."""
    if "JUPYTERHUB_USER" in os.environ:
        return "on JupyterHub"
    if "COLAB_RELEASE_TAG" in os.environ:
        return "on Colab"
    if Path("/.dockerenv").exists() or Path("/run/.containerenv").exists():
        return "in a container"
    return "in WSL" if "microsoft" in platform.release().lower() else ""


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
