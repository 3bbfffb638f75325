"""The files that offline play needs, apart from its pages."""

from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.templatetags.static import static
from django.urls import reverse
from msgspec import Struct

import frontend
import games

STATIC = Path(frontend.__file__).parent / "static"
GAMES = Path(games.__file__).parent

STATIC_FILES = ("client/assets/**/*", "icons/*", "logo.svg", "app-manifest.json")
PYTHON_FILES = ("__init__.py", "offline/*.py", "rooms/**/*.py", "rules/**/*.py", "rules/**/*.json")
# It picks a store by Django's settings. Without it, the stores' contract imports on its own.
SERVER_ONLY = GAMES / "rooms" / "store" / "__init__.py"


class Download(Struct, frozen=True):
    url: str
    size: int
    digest: str

    @classmethod
    def of(cls, url: str, content: bytes) -> "Download":
        return cls(url, len(content), sha256(content).hexdigest())


@cache
def rules_archive() -> bytes:
    """The very code that this server runs. It holds no dates, so all workers make the same one."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in _matching(GAMES, PYTHON_FILES):
            if path != SERVER_ONLY:
                entry = ZipInfo(path.relative_to(GAMES.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


@cache
def rules_url() -> str:
    return reverse("offline-rules", args=[sha256(rules_archive()).hexdigest()[:16]])


@cache
def downloads() -> list[Download]:
    built = [path for path in _matching(STATIC, STATIC_FILES) if path.suffix not in (".br", ".gz")]
    return [
        *(Download.of(_url(path), path.read_bytes()) for path in built),
        Download.of(rules_url(), rules_archive()),
    ]


def python_urls() -> dict[str, object]:
    """What `offline/worker.ts` starts Python from."""
    (folder,) = STATIC.glob("client/assets/python-*/")
    wheels = [_url(wheel) for wheel in sorted(folder.glob("*.whl"))]
    return {"pyodide": f"{_url(folder)}/", "packages": wheels, "rules": rules_url()}


def _matching(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())


def _url(path: Path) -> str:
    return static(path.relative_to(STATIC).as_posix())
