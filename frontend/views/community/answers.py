"""How a POST is answered, whether a form or a script sent it."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme


def wants_json(request: HttpRequest) -> bool:
    """A form names HTML as its preference, and `fetch` does not."""
    return request.get_preferred_type(["application/json", "text/html"]) != "text/html"


def go_back(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
    return HttpResponseRedirect(back if is_ours else "/")
