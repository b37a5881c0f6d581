"""The command line's grammar."""

import os
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, NamedTuple

from tsukimi.project.platforms import PLATFORMS

FORMAT_NAMES: Final = ("pretty", "msbuild", "json", "sarif", "github")
FINAL_IR: Final = "final"


class _Command(NamedTuple):
    module: str  # In `tsukimi.cli`. Its `execute` carries the command out.
    summary: str
    add_arguments: Callable[[ArgumentParser], None]


def make_parser(first_word: str = "") -> ArgumentParser:
    """If the first word names a command, the others are left out, which saves time."""
    parser = ArgumentParser(prog="tsukimi", description="Compile C# to Udon Assembly for VRChat worlds.")
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND", required=True)
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        module, summary, add_arguments = _COMMANDS[name]
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description, allow_abbrev=False)
        command.set_defaults(module=module)
        add_arguments(command)
    return parser


def _build_arguments(parser: ArgumentParser) -> None:
    _add_paths(parser, "PATH", "a .cs file or a folder")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="where to write (default: build)")
    _add_watch_option(parser)
    _add_compiler_options(parser)
    _add_inspection_options(parser)


def _check_arguments(parser: ArgumentParser) -> None:
    _add_paths(parser, "PATH", "a .cs file or a folder")
    parser.set_defaults(dump_ir=None, remarks=False)
    _add_watch_option(parser)
    _add_compiler_options(parser)


def _run_arguments(parser: ArgumentParser) -> None:
    _add_paths(parser, "FILE", "a .cs or .uasm file")
    _add_run_options(parser)
    _add_compiler_options(parser)
    _add_inspection_options(parser)


def _profile_arguments(parser: ArgumentParser) -> None:
    _add_paths(parser, "FILE", "a .cs or .uasm file")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a page with the source and assembly")
    parser.add_argument("--top", type=_at_least(1), default=15, metavar="N", help="rows in a table (default: 15)")
    _add_run_options(parser)
    _add_compiler_options(parser)
    _add_inspection_options(parser)


def _init_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="the project (default: .)")


def _lsp_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--only-udon", action="store_true", help="leave C#'s own mistakes to the editor's other server")
    parser.add_argument("--stdio", action="store_true", help="no effect: some editors pass it to every server")
    _add_source_options(parser)


def _test_arguments(parser: ArgumentParser) -> None:
    _add_paths(parser, "PATH", "a .cs file or a folder")
    parser.add_argument(
        "-k", dest="pattern", default="", metavar="TEXT", help="run only the tests with TEXT in their name"
    )
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    parser.add_argument("--lcov", type=Path, metavar="FILE", help="write line coverage as LCOV")
    _add_compiler_options(parser)
    _add_inspection_options(parser)


def _unity_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("install",), help="put the package in place, or update it")
    parser.add_argument("project", type=Path, metavar="PROJECT", help="the folder that holds Assets")


def _explain_arguments(parser: ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("code", nargs="?", metavar="CODE", help="such as TUKI0108 or CS0103")
    subject.add_argument("--all", action="store_true", help="print every code, as Markdown")


_COMMANDS: Final = {
    "build": _Command("build", "compile behaviours to .uasm files and their manifests", _build_arguments),
    "check": _Command("build", "report mistakes without building", _check_arguments),
    "run": _Command("run", "run behaviours in a simulated world", _run_arguments),
    "profile": _Command(
        "profile", "run behaviours, and show what each event, method and line costs", _profile_arguments
    ),
    "test": _Command("test", "run [TsukimiTest] methods in a simulated world", _test_arguments),
    "init": _Command("init", "write settings, editor tasks and a workflow, where there are none", _init_arguments),
    "lsp": _Command("lsp", "serve an editor over standard input and output", _lsp_arguments),
    "unity": _Command("unity", "set up the package that builds behaviours inside the editor", _unity_arguments),
    "explain": _Command("explain", "say what a diagnostic's code means", _explain_arguments),
}


def _add_paths(parser: ArgumentParser, metavar: str, help: str) -> None:
    parser.add_argument("paths", nargs="+", action=_StorePaths, metavar=metavar, help=help)


def _add_watch_option(parser: ArgumentParser) -> None:
    parser.add_argument("--watch", action="store_true", help="do it again whenever a file changes, until Ctrl-C")


def _add_source_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--api", type=Path, metavar="FILE", help="the SDK's extern list, as .json or .json.xz")
    add("--define", action="append", default=[], type=_symbol, metavar="SYMBOL", help="define a symbol for #if")


def _add_compiler_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-O", dest="level", type=int, choices=(0, 1, 2), help="how hard to optimise (default: 2)")
    _add_source_options(parser)
    add("--platform", choices=PLATFORMS, help="whose #if symbols to define (default: windows)")
    add("--format", choices=FORMAT_NAMES, help="of diagnostics (default: pretty on a terminal, else msbuild)")
    add("--warnings-as-errors", action="store_true", help="fail on any warning")
    add("-j", "--jobs", type=_at_least(1), metavar="N", help="processes to use (default: by the size of the job)")
    add("--no-cache", action="store_true", help="neither read nor keep earlier results")


def _add_inspection_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--dump-ir", nargs="?", const=FINAL_IR, metavar="PASS", help="print the IR after PASS (default: the last)")
    add("--remarks", action="store_true", help="print what the optimiser did, by source line")


def _add_run_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--call", action="append", default=[], metavar="NAME", help="send an event to the first behaviour")
    add("--set", action="append", default=[], type=_assignment, metavar="FIELD=VALUE", help="set a field before Start")
    add("--frames", type=_at_least(0), default=0, metavar="N", help="frames to run afterwards (default: 0)")
    add("--stats", type=Path, metavar="FILE", help="write counts of executed instructions as JSON")


def _symbol(text: str) -> str:
    if not text.isidentifier():
        raise ArgumentTypeError(f"{text!r} is not a name; give one symbol to each --define")
    return text


def _assignment(text: str) -> tuple[str, str]:
    field, equals, value = text.partition("=")
    if not field or not equals:
        raise ArgumentTypeError(f"{text!r} is not FIELD=VALUE")
    return field, value


def _at_least(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
        return int(text)

    return count


class _StorePaths(Action):
    """The shells of Windows leave wildcards to the program."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None) -> None:
        namespace.paths = [Path(name) for word in values for name in _expand_wildcards(word)]


def _expand_wildcards(word: str) -> list[str]:
    if os.path.lexists(word) or not ("*" in word or "?" in word):
        return [word]
    from glob import glob

    return sorted(glob(word.replace("[", "[[]"), recursive=True)) or [word]  # Brackets are common in folders' names.


class _PrintVersion(Action):
    """argparse's own action wants the version in advance, and looking it up would slow every command."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None) -> None:
        from importlib.metadata import version

        print("tsukimi", version("tsukimi"))
        parser.exit()
