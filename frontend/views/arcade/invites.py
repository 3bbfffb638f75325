"""An address for a room that friends can reach."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


@dataclass(frozen=True, slots=True)
class Invite:
    link: str

    @property
    def site(self) -> str:
        return urlsplit(self.link).netloc

    @property
    def qr(self) -> str:
        return segno.make_qr(self.link).svg_data_uri(border=3, light="#fff", omitsize=True)


def invite_to(code: str, request: HttpRequest) -> Invite | None:
    origin = reachable_origin(request)
    return Invite(origin + reverse("room", args=[code])) if origin else None


def reachable_origin(request: HttpRequest) -> str:
    """Where others can find this site. Empty when only this computer can reach it."""
    browsed = f"{request.scheme}://{request.get_host()}"
    return settings.PUBLIC_URL or (settings.LAN_URL if _is_local(browsed) else browsed)


def _is_local(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
