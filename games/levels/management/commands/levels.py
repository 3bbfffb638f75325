"""`levels check`, `levels import` and `levels export`."""

import json
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.levels import publishing, stock, transfer
from games.levels.drafts import Declined
from games.levels.files.checking import Finding, check_file
from games.levels.files.entries import BadFile, LevelFile
from games.levels.files.grid_file import has_text_form, write_grid
from games.levels.files.reading import read_file
from games.levels.models import Level, Pack
from games.rules.registry import games_with_levels


class Command(BaseCommand):
    help = "Check, import or export level files."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        check = actions.add_parser("check", help="exit with 0 if a file is playable, 1 if not")
        load = actions.add_parser("import", help="add a file's levels as drafts")
        export = actions.add_parser("export", help="print a level or a pack, or save every pack")
        for action in (check, load):
            action.add_argument("file", type=Path, help="a JSON file or a text grid")
        for action in (check, load, export):
            action.add_argument("--game", choices=games_with_levels(), type=str.lower)
        check.add_argument("--json", action="store_true", help="answer in JSON")
        load.add_argument(
            "--replace", action="store_true", help="overwrite drafts of the same slug"
        )
        load.add_argument("--publish", action="store_true", help="publish each level that is won")
        which = export.add_mutually_exclusive_group(required=True)
        which.add_argument("--level", metavar="SLUG", help="print this level")
        which.add_argument("--pack", metavar="SLUG", help="print this pack")
        which.add_argument("--to", metavar="FOLDER", type=Path, help="save each pack as a new file")
        export.add_argument("--text", action="store_true", help="print a level as a text grid")

    def handle(self, *args: Any, action: str, game: str | None, **options: Any) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        if action == "check":
            self.report(options["file"], game, as_json=options["json"])
            return
        # The site may never have been served.
        call_command("migrate", verbosity=0)
        stock.load()
        try:
            if action == "import":
                self.load(_read(options["file"], game), options["replace"], options["publish"])
            elif options["text"] and not options["level"]:
                raise CommandError("A text grid holds one level. Name it with --level.")
            elif options["to"]:
                self.save_packs(game, options["to"])
            else:
                self.stdout.write(
                    _exported(game, options["level"], options["pack"], options["text"])
                )
        except BadFile as error:
            raise CommandError(f"{error} Nothing was imported.") from None
        except (Declined, OSError) as error:
            raise CommandError(error) from None

    def report(self, path: Path, game: str | None, *, as_json: bool) -> None:
        findings: list[Finding] = []
        try:
            findings = check_file(_read(path, game))
            problems = [problem for finding in findings for problem in finding.problems]
        except BadFile as error:
            problems = [str(error)]
        if as_json:
            self.stdout.write(json.dumps(_verdict(problems, findings), indent=2))
        else:
            self.stdout.write("\n".join(map(_in_words, findings)) or problems[0])
        if problems:
            sys.exit(1)

    def load(self, file: LevelFile, replace: bool, publish: bool) -> None:
        imported = transfer.import_file(file, None, replace=replace)
        for each in imported:
            self.stdout.write(f"{each.level.slug}: {each.outcome}")
        if publish:
            published = [self.publish(each.level) for each in imported]
            if not all(published):
                raise CommandError("Some levels were left as drafts.")

    def publish(self, level: Level) -> bool:
        try:
            publishing.prove(level)
            publishing.publish(level, level.edition, None, change_board=False)
        except Declined as reason:
            self.stdout.write(f"{level.slug}: not published. {reason} Finish it in the editor.")
            return False
        self.stdout.write(f"{level.slug}: published")
        return True

    def save_packs(self, game: str | None, folder: Path) -> None:
        packs = Pack.objects.filter(game__in=[game] if game else games_with_levels()).exclude(
            levels=None
        )
        files = {
            folder / f"{pack.game}-{pack.slug}.json": transfer.export_pack(pack) for pack in packs
        }
        if taken := next((path for path in files if path.exists()), None):
            raise CommandError(f"{taken} exists already. Nothing was written.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            path.write_text(text, encoding="utf-8")
            self.stdout.write(str(path))


def _read(path: Path, game: str | None) -> LevelFile:
    try:
        with path.open("rb") as stream:
            return read_file(stream, path.name, games_with_levels()[game] if game else None)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None


def _verdict(problems: list[str], findings: Sequence[Finding]) -> dict[str, object]:
    return {
        "playable": not problems,
        "problems": problems,
        "par": findings[0].par if len(findings) == 1 else None,
        "levels": [
            {
                "name": one.name,
                "playable": not one.problems,
                "problems": one.problems,
                "par": one.par,
            }
            for one in findings
        ],
    }


def _in_words(finding: Finding) -> str:
    if finding.problems:
        return "\n  ".join([f"{finding.name}: not playable", *finding.problems])
    return f"{finding.name}: playable" + (f", par {finding.par}" if finding.par else "")


def _exported(game: str | None, level: str | None, pack: str | None, as_text: bool) -> str:
    if not game:
        raise CommandError("Name the game with --game.")
    if level is None:
        packs = Pack.objects.filter(game=game)
        if not (found_pack := packs.filter(slug=pack).first()):
            slugs = ", ".join(packs.values_list("slug", flat=True))
            raise CommandError(f"There is no pack called {pack}. Choose from: {slugs}.")
        return transfer.export_pack(found_pack)
    if not (found := Level.objects.filter(game=game, slug=level).first()):
        raise CommandError(f"There is no level called {level}.")
    if as_text and not has_text_form(found.rules):
        raise CommandError(f"A {found.rules.title} level cannot be a text grid.")
    return write_grid(found.content) if as_text else transfer.export_level(found)
