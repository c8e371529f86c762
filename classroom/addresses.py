"""Where pupils find this server."""

import ipaddress
import re
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

# Adapters that belong to virtual machines, containers and VPNs. No tablet can reach them.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|utun|tun|tap|wg|zt|tailscale|awdl|llw)"
    r"|virtual|vmware|hyper-v|vpn|bluetooth",
    re.IGNORECASE,
)
INDOOR_NAMES = (".corp", ".home", ".home.arpa", ".internal", ".intranet", ".lan", ".local", ".localhost")
# From the Fetch standard's "bad ports". It lists more below 1024, where only 80 and 443 are for the web.
PORTS_THAT_BROWSERS_BLOCK = frozenset(
    {1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, *range(6665, 6670), 6679, 6697, 10080}
)


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest first. Read from its adapters, without connecting out."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    found.append((bool(VIRTUAL.search(adapter.nice_name)), not address.is_private, ip.ip))
    return [ip for _, _, ip in sorted(found, key=lambda entry: entry[:2])]


def is_this_computer(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def web_address(host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def pupil_address(request: HttpRequest | None = None) -> str:
    """The address for the projector and for cards, with no final slash: `http://192.168.1.20:8000`.

    The teacher's own browser usually says localhost, which would take a tablet nowhere.
    """
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = settings.LISTEN_HOST, settings.LISTEN_PORT
    if request is not None:
        asked = urlsplit(f"{request.scheme}://{request.get_host()}")
        if not is_this_computer(asked.hostname or ""):
            return asked.geturl()
        port = asked.port or 80
    if host in ("0.0.0.0", "::"):
        host = next(iter(network_addresses()), "localhost")
    return web_address(host, port)


def has_moved(earlier: str, *, now: str) -> bool:
    """A laptop may answer at several addresses at once: by cable, by Wi-Fi, and by a name."""
    old, new = urlsplit(earlier), urlsplit(now)
    if earlier == now or settings.PUBLIC_URL or (old.scheme, old.port) != (new.scheme, new.port):
        return earlier != now
    host = old.hostname or ""
    is_a_name = re.search("[a-z]", host) and ":" not in host
    return is_this_computer(host) or not (is_a_name or host in network_addresses())


def can_be_reached_from_home() -> bool:
    """Judged from `NUTTY_URL`, without connecting out: HTTPS, at a name that is not kept for one network."""
    url = urlsplit(settings.PUBLIC_URL)
    host = (url.hostname or "").rstrip(".")
    if url.scheme != "https":
        return False
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(INDOOR_NAMES)
