"""Telling apart people who have not signed in, so that their guesses can be counted."""

import ipaddress
import secrets

from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv6Address):
        # One machine can use any address in its /64.
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


def device_of(request: HttpRequest) -> str:
    return str(request.session.setdefault("device", secrets.token_hex(8)))
