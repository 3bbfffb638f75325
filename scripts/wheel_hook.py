"""Builds the client into the wheel, so that whoever installs the wheel needs no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FILES = (
    ".npmrc",
    "package.json",
    "package-lock.json",
    "requirements.txt",
    "tsconfig.json",
    "vite.config.ts",
)
FOLDERS = ("frontend/bundling", "frontend/client")
BUILT = "frontend/static/client"
OLDEST_NODE = 20
NO_NODE = (
    f"Building Blockyard from source needs Node.js {OLDEST_NODE} or later, with npm: "
    "https://nodejs.org/. Install it and try again, or install a built wheel, which needs no Node."
)


class ClientHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """It builds in a copy, so a stale client never ships and the checkout is left alone."""
        self._workshop = TemporaryDirectory(prefix="blockyard-client-")
        if version == "editable":
            return
        npm = _find_npm()
        root, workshop = Path(self.root), Path(self._workshop.name)
        for file in FILES:
            shutil.copy(root / file, workshop)
        for folder in FOLDERS:
            shutil.copytree(root / folder, workshop / folder)
        environment = os.environ | {"PYTHON": sys.executable}
        for arguments in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *arguments], cwd=workshop, env=environment, check=True)
        build_data["force_include"][str(workshop / BUILT)] = BUILT

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._workshop.cleanup()


def _find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node and npm:
        version = subprocess.check_output([node, "--print", "process.versions.node"], text=True)
        if int(version.split(".")[0]) >= OLDEST_NODE:
            return npm
    raise SystemExit(NO_NODE)
