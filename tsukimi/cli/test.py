"""`tsukimi test`."""

import gc
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TextIO

from tsukimi.cli.compiling import Report, compile_paths, display_path
from tsukimi.cli.console import counted, say
from tsukimi.cli.reports import write_report
from tsukimi.cli.status import Status
from tsukimi.project.large_stack import on_large_stack
from tsukimi.project.problems import UsageError
from tsukimi.semantics.purpose import Purpose
from tsukimi.testing.model import Case, Outcome, Result, Suite, cases_of
from tsukimi.testing.runner import Runner
from tsukimi.testing.wording import LABELS, PathStyle, explain, list_failed_seeds, log_tail, totals
from tsukimi_diagnostics.formats import as_msbuild, printable, printable_line
from tsukimi_diagnostics.model import Severity
from tsukimi_runtime import manifest
from tsukimi_runtime.assembler import assemble


def execute(arguments: Namespace) -> Status:
    started = time.monotonic()
    style = partial(display_path, named=arguments.paths)
    # A report for another program has standard output to itself.
    listing = sys.stderr if arguments.format in ("json", "sarif") else sys.stdout
    report = compile_paths(arguments.paths, arguments, generate=True, listing=listing, purpose=Purpose.TEST)
    report.print(arguments.format, sys.stdout)
    if report.bad_settings:
        return report.status
    cases = _select_cases(report, arguments.pattern)
    if not cases and report.status is Status.SUCCESS:
        which = f"has '{arguments.pattern}' in its name" if arguments.pattern else "is marked [TsukimiTest]"
        raise UsageError(f"no test in {', '.join(map(str, arguments.paths))} {which}")

    # The collector was off for the compiler. The tests make garbage, but what exists by now will stay.
    gc.freeze()
    gc.enable()
    results: list[Result] = []
    for batch in _run_tests(cases):
        results += batch
        _print_test(batch, style, listing)
    if arguments.junit:
        from tsukimi.testing.junit import as_junit

        errors = sorted(item for item in report.diagnostics if item.severity is Severity.ERROR)
        write_report(arguments.junit, as_junit(results, as_msbuild(errors).splitlines() + report.crashes, style))
    status = report.status
    if arguments.lcov and status is Status.SUCCESS:
        status = _write_coverage(results, arguments, style)

    error_count = report.count(Severity.ERROR)
    errors_note = f", {counted(error_count, 'compile error')}" if error_count else ""
    say(f"Ran {counted(len(results), 'test')} in {time.monotonic() - started:.1f} s: {totals(results)}{errors_note}")
    return status or (Status.ERRORS if any(result.failure for result in results) else Status.SUCCESS)


def _select_cases(report: Report, pattern: str) -> list[Case]:
    cases: list[Case] = []
    for root, group in groupby(report.products, key=lambda product: product.project.root):
        products = list(group)
        built = [product.program for product in products]
        programs = {each.name: assemble(each.assembly, manifest.loads(each.manifest)) for each in built}
        named = {root / path for path in products[0].project.targets}
        for _, source, program in products:
            # A program that is here only because another is wired to it keeps its tests to itself.
            tests = [test for test in program.tests if source in named or root / test.file in named]
            cases += cases_of(Suite(program.name, root, tests, programs))
    return [case for case in cases if pattern.casefold() in case.full_name.casefold()]


def _run_tests(cases: Sequence[Case]) -> Iterator[list[Result]]:
    """Yields the results of each test, one for each of its seeds."""
    for _, group in groupby(cases, key=lambda case: case.suite.root):
        of_project = list(group)
        runner = Runner(of_project[0].suite.programs)
        for _, of_test in groupby(of_project, key=lambda case: (case.suite.name, case.test)):
            yield [runner.run(case) for case in of_test]


def _print_test(results: Sequence[Result], style: PathStyle, stream: TextIO) -> None:
    """One test, with all its seeds. It shows the first that fails, or else the costliest."""
    failed = next((result for result in results if result.failure), None)
    shown = failed or max(results, key=lambda result: result.steps)
    name, cost = shown.case.full_name, f"{counted(shown.steps, 'step')}, {counted(shown.externs, 'extern')}"
    lines = [*explain(failed, style), *log_tail(failed)] if failed else []
    if len(results) > 1 and failed:
        lines.append(list_failed_seeds(results))
    elif len(results) > 1:
        name, cost = f"{shown.case.suite.name}.{shown.case.test.name}", f"{len(results):,} seeds, at most {cost}"
    _print_label(shown.outcome, stream)
    print(f" {printable(name)} ({cost})", *(f"  {printable_line(line)}" for line in lines), sep="\n", file=stream)
    stream.flush()


def _print_label(outcome: Outcome, stream: TextIO) -> None:
    if stream.isatty():
        from rich.console import Console

        Console(file=stream).print(LABELS[outcome], style="green" if outcome is Outcome.PASSED else "red", end="")
    else:
        stream.write(LABELS[outcome])


def _write_coverage(results: Sequence[Result], arguments: Namespace, style: PathStyle) -> Status:
    from tsukimi.project.build import Request, compiler_for
    from tsukimi.testing import coverage

    unoptimised = Namespace(**{**vars(arguments), "level": 0, "dump_ir": None, "remarks": False})
    report = compile_paths(arguments.paths, unoptimised, generate=True, listing=sys.stderr, purpose=Purpose.COVERAGE)
    if report.status is not Status.SUCCESS:
        report.print(arguments.format, sys.stderr)
        return report.status
    costs = {(result.case.suite.root, result.case.full_name): result for result in results}
    cases = _select_cases(report, arguments.pattern)
    files = {}
    for project in report.projects:
        hits: Counter[tuple[str, int]] = Counter()
        if own := [case for case in cases if case.suite.root == project.root]:
            runner = Runner(own[0].suite.programs)
            for case in own:
                runner.run(case, coverage.budget_after(costs[project.root, case.full_name]))
            hits = runner.hits
        compilation = compiler_for(project, Request(api=arguments.api, purpose=Purpose.COVERAGE)).compilation
        measured = on_large_stack(partial(coverage.measure, compilation, project.targets, hits))
        files.update({project.root / path: lines for path, lines in measured.items()})
    write_report(arguments.lcov, coverage.as_lcov(files, style).encode("utf-8", "backslashreplace"))
    counts = [count for lines in files.values() for count in lines.values()]
    say(f"Covered {sum(map(bool, counts)):,} of {counted(len(counts), 'line')}")
    return Status.SUCCESS
