"""Views that take and give JSON."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse

from games.levels.drafts import Declined, Overtaken
from games.levels.files.entries import BadFile
from games.levels.fitting import Misfit
from games.levels.messages import Rejection
from games.levels.publishing import desk_of

Message = TypeVar("Message")


def received(request: HttpRequest, kind: type[Message]) -> Message:
    try:
        return msgspec.json.decode(request.body, type=kind)
    except (ValueError, RecursionError) as error:
        raise Declined(f"The request is malformed: {error}.") from None


def answers(view: Callable[..., object]) -> Callable[..., HttpResponse]:
    """Sends what `view` returns as `answer`, or why it cannot be done as `rejection`.

    A rejection is an everyday part of editing, so it is no HTTP error.
    """

    @wraps(view)
    def answer(request: HttpRequest, **named: Any) -> HttpResponse:
        try:
            body = {"answer": view(request, **named)}
        except Overtaken as error:
            body = {"rejection": Rejection(str(error), desk_of(error.level))}
        except (BadFile, Declined, Misfit) as error:
            body = {"rejection": Rejection(str(error))}
        return HttpResponse(msgspec.json.encode(body), content_type="application/json")

    return answer
