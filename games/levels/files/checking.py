"""Runs a game's own checks over a file, and finds the line of each flaw."""

from dataclasses import dataclass

from games.levels.boards import report_on
from games.levels.files.entries import LevelFile
from games.levels.fitting import Step
from games.rules.blueprint import Flaw


@dataclass(frozen=True, slots=True)
class Finding:
    name: str
    problems: list[str]
    par: int | None


def check_file(file: LevelFile) -> list[Finding]:
    findings = []
    for index, level in enumerate(file.levels):
        report = report_on(file.game, level.content)
        problems = [
            f"Line {file.line_of(index, _path_to(flaw))}: {flaw.message}" for flaw in report.flaws
        ]
        findings.append(Finding(level.name, problems, report.par))
    return findings


def _path_to(flaw: Flaw) -> tuple[Step, ...]:
    if flaw.cells:
        _, row = flaw.cells[0]
        return "grid", row
    return (flaw.setting,) if flaw.setting else ()
