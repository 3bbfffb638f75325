"""Links a page to the files that Vite built for it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

MANIFEST = Path(__file__).parent.parent / "static" / "client" / "manifest.json"
SOURCES = "frontend/client"


class Chunk(msgspec.Struct):
    file: str
    imports: list[str] = []
    css: list[str] = []


@register.simple_tag
def client(page: str, game: str = "") -> SafeString:
    """Runs `pages/PAGE.ts`, and fetches what it imports at once, with `game` if one is named."""
    chunks = _chunks(page, game)
    styles = dict.fromkeys(file for chunk in chunks for file in chunk.css)
    # The largest keeps the line busy while the small ones wait out their round trips.
    scripts = sorted((chunk.file for chunk in chunks), key=_size, reverse=True)
    return format_html(
        '{}{}<script type="module" src="{}"></script>',
        format_html_join("", '<link rel="stylesheet" href="{}">', ([_url(s)] for s in styles)),
        format_html_join("", '<link rel="modulepreload" href="{}">', ([_url(s)] for s in scripts)),
        built(f"pages/{page}.ts"),
    )


@register.simple_tag
def largest_script(page: str, game: str) -> SafeString:
    """Asked for before all else, it takes the page's own connection and waits for no handshake."""
    largest = max((chunk.file for chunk in _chunks(page, game)), key=_size)
    return format_html('<link rel="modulepreload" href="{}">', _url(largest))


@register.simple_tag
def styles(page: str) -> SafeString:
    """Links `pages/PAGE.css`, for a page that needs no script."""
    return format_html('<link rel="stylesheet" href="{}">', built(f"pages/{page}.css"))


@register.simple_tag
def cover(game: str) -> str:
    """The address of a game's 4:3 picture. The logo stands in for a game that has none."""
    chunk = _manifest().get(f"{SOURCES}/games/{game}/cover.svg")
    return _url(chunk.file) if chunk else static("logo.svg")


def built(source: str) -> str:
    return _url(_manifest()[f"{SOURCES}/{source}"].file)


@cache
def built_text(source: str) -> str:
    return (MANIFEST.parent / _manifest()[f"{SOURCES}/{source}"].file).read_text(encoding="utf-8")


@cache
def _manifest() -> dict[str, Chunk]:
    return msgspec.json.decode(MANIFEST.read_bytes(), type=dict[str, Chunk])


@cache
def _size(file: str) -> int:
    return (MANIFEST.parent / file).stat().st_size


def _chunks(page: str, game: str) -> list[Chunk]:
    parts = [f"{SOURCES}/games/{game}/{part}.ts" for part in ("index", "thumbnail") if game]
    return list(_with_imports([f"{SOURCES}/pages/{page}.ts", *parts], seen=set()))


def _with_imports(sources: list[str], seen: set[str]) -> Iterator[Chunk]:
    """Imports come before their importer, so that a page's own styles win."""
    for source in sources:
        if source not in seen:
            seen.add(source)
            chunk = _manifest()[source]
            yield from _with_imports(chunk.imports, seen)
            yield chunk


def _url(file: str) -> str:
    return static(f"client/{file}")
