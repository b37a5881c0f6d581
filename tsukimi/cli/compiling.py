"""The part that `build`, `check` and `run` share: from the command line to programs and diagnostics."""

import os
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TextIO

from tsukimi.cli.console import print_diagnostics, say, with_progress
from tsukimi.cli.status import Status
from tsukimi.project.build import Outcome, Request, build_project
from tsukimi.project.compiler import Compilers
from tsukimi.project.discovery import Project, find_projects, without_test_files
from tsukimi.project.problems import BadInput, UsageError
from tsukimi.project.results import Built, FileResult
from tsukimi.semantics.purpose import Purpose
from tsukimi.slotted import field, slotted
from tsukimi.syntax.reading import read_text
from tsukimi_diagnostics.formats import printable_line
from tsukimi_diagnostics.model import Diagnostic, Severity
from tsukimi_diagnostics.rules.project import NO_BEHAVIOUR


class Product(NamedTuple):
    project: Project
    source: Path  # Absolute.
    program: Built


@slotted
class Report:
    projects: list[Project] = field(factory=list)
    products: list[Product] = field(factory=list)  # In the order in which the files were named.
    diagnostics: set[Diagnostic] = field(factory=set)  # A mistake in shared code is found for each user.
    crashes: list[str] = field(factory=list)
    behaviours: dict[tuple[Path, str], bool] = field(factory=dict)  # Whether each that passed was cached.
    bad_settings: bool = False

    def count(self, severity: Severity) -> int:
        return sum(item.severity is severity for item in self.diagnostics)

    @property
    def status(self) -> Status:
        if self.crashes:
            return Status.INTERNAL_ERROR
        if self.bad_settings:
            return Status.USAGE
        return Status.ERRORS if self.count(Severity.ERROR) else Status.SUCCESS

    def print(self, format_name: str | None, stream: TextIO) -> None:
        print_diagnostics(sorted(self.diagnostics), format_name, stream)
        for crash in dict.fromkeys(self.crashes):
            say(f"tsukimi: {crash}")


def find_named_projects(paths: Sequence[Path], arguments: Namespace, purpose: Purpose = Purpose.BUILD) -> list[Project]:
    defines, for_tests = frozenset(arguments.define), purpose is not Purpose.BUILD
    return find_projects(paths, defines, for_tests=for_tests, platform=arguments.platform)


def compile_paths(
    paths: Sequence[Path],
    arguments: Namespace,
    *,
    generate: bool,
    listing: TextIO,
    purpose: Purpose = Purpose.BUILD,
    found: list[Project] | None = None,
    compilers: Compilers | None = None,
) -> Report:
    """`listing` gets the IR and the remarks, if they are asked for.

    A watcher passes the projects that it has `found`, and the `compilers` of its earlier rounds.
    """
    try:
        found = found or find_named_projects(paths, arguments, purpose)
    except BadInput as problem:
        return Report(diagnostics={_displayed(problem.diagnostic, Path(), paths)}, bad_settings=True)
    is_for_world = generate and purpose is Purpose.BUILD
    projects = [without_test_files(project) if is_for_world else project for project in found if project.targets]
    if not projects:
        raise UsageError(f"there are no C# files for Udon in {', '.join(map(str, paths))}")
    if arguments.api and not arguments.api.is_file():
        raise UsageError(f"{arguments.api} is not a file")

    request = Request(
        generate=generate,
        level=arguments.level,
        api=arguments.api,
        processes=arguments.jobs,
        use_cache=not arguments.no_cache,
        purpose=purpose,
        compilers=compilers,
    )
    report = Report(projects)
    for project in projects:
        for outcome in _compile_project(project, request, arguments.dump_ir, listing):
            result = _with_warnings_as_errors(outcome.result) if arguments.warnings_as_errors else outcome.result
            _add_outcome(report, project, outcome._replace(result=result), paths)

    if purpose is Purpose.BUILD and not report.behaviours and report.status is Status.SUCCESS:
        severity = Severity.ERROR if generate or arguments.warnings_as_errors else Severity.WARNING
        first = projects[0].root / projects[0].targets[0]
        report.diagnostics.add(_no_behaviour(first, paths, severity))
    if arguments.remarks:
        _print_remarks(report.products, paths, listing)
    return report


def _compile_project(project: Project, request: Request, dumped_pass: str | None, listing: TextIO) -> list[Outcome]:
    """In the order of the project's sources."""
    dump = None
    if dumped_pass:
        from tsukimi.cli.dumping import Dump

        dump = Dump(dumped_pass, listing)
    outcomes = {}
    with closing(build_project(project, request._replace(observer=dump.observe if dump else None))) as pending:
        for outcome in with_progress(pending, len(project.targets), "Building" if request.generate else "Checking"):
            outcomes[outcome.path] = outcome
            if dump:
                dump.finish_file(outcome)
    return [outcomes[path] for path in project.sources if path in outcomes]


def _with_warnings_as_errors(result: FileResult) -> FileResult:
    errors = [item._replace(severity=Severity.ERROR) for item in result.diagnostics]
    return result._replace(diagnostics=errors, behaviours=[], programs=[]) if errors else result


def _add_outcome(report: Report, project: Project, outcome: Outcome, named: Sequence[Path]) -> None:
    """Each part of a partial behaviour gives the same program, which counts once."""
    path, result, was_cached = outcome
    report.diagnostics.update(_displayed(item, project.root, named) for item in result.diagnostics)
    if result.crash:
        report.crashes.append(result.crash)
    new = [name for name in result.behaviours if (project.root, name) not in report.behaviours]
    report.products += [Product(project, project.root / path, built) for built in result.programs if built.name in new]
    report.behaviours.update(((project.root, name), was_cached) for name in new)


def _no_behaviour(file: Path, named: Sequence[Path], severity: Severity) -> Diagnostic:
    where = "this file" if len(named) == 1 and named[0].is_file() else "this file or the others that were named"
    problem = BadInput(NO_BEHAVIOUR._replace(severity=severity), file, read_text(file), 1, where=where)
    return _displayed(problem.diagnostic, Path(), named)


def _displayed(diagnostic: Diagnostic, root: Path, named: Sequence[Path]) -> Diagnostic:
    location = diagnostic.location
    return diagnostic._replace(location=location._replace(path=display_path(root / location.path, named)))


def display_path(path: Path, named: Sequence[Path]) -> str:
    """A path in the style of those that the user named, so that whatever started the command can open it."""
    if named[0].is_absolute() or path.drive.lower() != Path.cwd().drive.lower():
        return str(path)
    return os.path.relpath(path)


def _print_remarks(products: list[Product], named: Sequence[Path], stream: TextIO) -> None:
    for project, _, program in products:
        for path, line, text in program.remarks:
            print(printable_line(f"{display_path(project.root / path, named)}({line}): remark: {text}"), file=stream)
