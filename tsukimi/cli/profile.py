"""`tsukimi profile`."""

import sys
from argparse import Namespace
from functools import partial

from tsukimi.cli.compiling import display_path
from tsukimi.cli.console import say
from tsukimi.cli.loading import load_programs
from tsukimi.cli.reports import write_report
from tsukimi.cli.run import simulate, status_of
from tsukimi.cli.status import Status
from tsukimi.profiling.recorder import Recorder
from tsukimi.profiling.sources import with_sources
from tsukimi.profiling.terminal import as_text


def execute(arguments: Namespace) -> Status:
    loaded = load_programs(arguments)
    if isinstance(loaded, Status):
        return loaded
    display = partial(display_path, named=arguments.paths)
    recorder = Recorder([with_sources(program, root, display) for program, root in loaded])
    # The report has standard output to itself. A run that halts is reported as far as it got.
    world = simulate([item.program for item in loaded], arguments, sys.stderr, recorder.note_event)
    profile = recorder.profile(world.executor.machines)
    sys.stdout.write(as_text(profile, arguments.top))
    if arguments.html:
        from tsukimi.profiling.page import as_html

        write_report(arguments.html, as_html(profile).encode("utf-8"))
        sys.stdout.flush()
        say(f"Wrote {arguments.html}")
    return status_of(world)
