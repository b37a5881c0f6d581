"""`tsukimi build` and `tsukimi check`."""

import sys
import time
from argparse import Namespace

from tsukimi.cli.compiling import Report, compile_paths
from tsukimi.cli.console import counted, say
from tsukimi.cli.status import Status
from tsukimi.cli.writing import write_products
from tsukimi.project.compiler import Compilers
from tsukimi.project.discovery import Project
from tsukimi_diagnostics.model import Severity


def execute(arguments: Namespace) -> Status:
    if not arguments.watch:
        return _run_once(arguments)
    from tsukimi.cli.watch import keep_running

    compilers = Compilers()
    return keep_running(arguments, lambda found: _run_once(arguments, found, compilers))


def _run_once(arguments: Namespace, found: list[Project] | None = None, compilers: Compilers | None = None) -> Status:
    started = time.monotonic()
    generate = arguments.command == "build"
    # A report for another program has standard output to itself.
    listing = sys.stderr if arguments.format in ("json", "sarif") else sys.stdout
    report = compile_paths(
        arguments.paths, arguments, generate=generate, listing=listing, found=found, compilers=compilers
    )
    try:
        if generate:
            write_products(report, arguments.paths, arguments.output)
    finally:
        report.print(arguments.format, sys.stdout)
    if not report.bad_settings:
        verb, count = ("Built", len(report.products)) if generate else ("Checked", len(report.behaviours))
        say(f"{verb} {counted(count, 'behaviour')}{_details(report, time.monotonic() - started)}")
    return report.status


def _details(report: Report, seconds: float) -> str:
    reused = sum(report.behaviours.values())
    cached = f" ({reused:,} from the cache)" if reused else ""
    problems = ", ".join(counted(report.count(severity), severity) for severity in Severity)
    crashed = f", {counted(len(report.crashes), 'internal error')}" if report.crashes else ""
    return f"{cached} in {seconds:.1f} s: {problems}{crashed}"
