"""`tsukimi lsp`."""

import gc
from argparse import Namespace

from tsukimi.cli.status import Status
from tsukimi.lsp.server import make_server
from tsukimi.lsp.workspace import Options
from tsukimi.project.problems import UsageError
from tsukimi.project.worker import take_standard_streams


def execute(arguments: Namespace) -> Status:
    if arguments.api and not arguments.api.is_file():
        raise UsageError(f"{arguments.api} is not a file")
    options = Options(arguments.api and arguments.api.absolute(), frozenset(arguments.define))
    server = make_server(options, only_udon=arguments.only_udon)
    gc.freeze()  # The session collects garbage after each edit, and the modules need no second look.
    server.start_io(*take_standard_streams())
    return Status.SUCCESS
