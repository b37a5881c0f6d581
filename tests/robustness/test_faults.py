"""A build that is killed, refused by the disk or interrupted leaves earlier outputs whole, and no process behind."""

import errno
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Timer

import psutil
import pytest

from benchmarks.large_inputs import SHAPES
from tests.commands import behaviour, contents, lay_out, tsukimi
from tsukimi.cli.status import Status
from tsukimi.project.outputs import write_files

posix_only = pytest.mark.skipif(os.name == "nt", reason="it needs POSIX processes")


def write_version(folder: Path, text: str) -> None:
    # A long has no literal in the assembly, so it is in the manifest.
    lay_out(folder, {"A.cs": behaviour("A", f'void Start() {{ Debug.Log("{text}"); Debug.Log({len(text)}L); }}')})


@pytest.fixture
def earlier(folder: Path) -> dict[str, bytes]:
    write_version(folder, "old")
    assert tsukimi("build", ".").status == 0
    write_version(folder, "newer")
    return contents(folder / "build")


@pytest.mark.usefixtures("earlier")
def test_a_build_that_stops_between_its_two_files_is_not_run(monkeypatch: pytest.MonkeyPatch) -> None:
    replace = Path.replace

    def replace_once(draft: Path, path: Path) -> Path:
        if path.suffix == ".uasm":
            raise KeyboardInterrupt
        return replace(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_once)
        assert tsukimi("build", ".").status == 130
    assert tsukimi("run", "build/A.uasm")[:2] == (1, "")
    assert tsukimi("build", ".").status == 0
    assert tsukimi("run", "build/A.uasm").out == "newer\n5\n"


def test_a_read_only_folder_is_named(folder: Path, earlier: dict[str, bytes], monkeypatch: pytest.MonkeyPatch) -> None:
    def open_to_read(path: Path, mode: str = "r", **named: object) -> object:
        if mode == "xb":
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real_open(path, mode, **named)

    real_open = Path.open
    monkeypatch.setattr(Path, "open", open_to_read)
    status, _, err = tsukimi("build", ".")
    assert (status, err) == (2, f"tsukimi: error: {Path('build/A.udon.json')}: Permission denied\n")
    assert contents(folder / "build") == earlier


@posix_only
def test_ctrl_c_ends_workers_that_are_still_starting(folder: Path) -> None:
    lay_out(folder, {f"{name}.cs": behaviour(name, SHAPES["lines"].source(20_000)) for name in "AB"})
    command = [sys.executable, "-m", "tsukimi", "build", ".", "-j2", "--no-cache"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores Ctrl-C.
    with psutil.Popen(command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heed) as build:
        while not any("serve()" in " ".join(child.cmdline()) for child in build.children()):
            with pytest.raises(psutil.TimeoutExpired):
                build.wait(0.02)
        os.killpg(build.pid, signal.SIGINT)
        # The pipe ends only once every process that holds it has.
        assert (build.communicate(timeout=60)[1], build.returncode) == (b"", 130)
    assert not (folder / "build").exists()


def test_ctrl_c_is_quiet_while_the_compiler_is_being_imported() -> None:
    script = """if True:
        import sys
        from tsukimi.cli.main import main

        assert [name for name in sys.modules if name.startswith("tsukimi.cli.")] == ["tsukimi.cli.main"]

        class Interrupter:
            def find_spec(*_):
                raise KeyboardInterrupt

        sys.meta_path.insert(0, Interrupter)
        main()"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (Status.INTERRUPTED, b"")


def test_a_worker_ends_with_a_parent_that_is_killed() -> None:
    script = """if True:
        import time
        from tsukimi.project.worker import Worker

        worker = Worker()
        print(worker.call(abs, -1), flush=True)
        worker.call(time.sleep, 600)"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        assert parent.stdout and parent.stdout.readline().strip() == b"1"
        parent.kill()
        assert parent.communicate(timeout=60) == (b"", b"")  # The worker holds standard error too.


@pytest.mark.usefixtures("earlier")
def test_an_output_is_replaced_once_its_reader_lets_go(folder: Path) -> None:
    """Only Windows has to wait for that."""
    reader = (folder / "build/A.uasm").open("rb")
    closer = Timer(0.2, reader.close)
    closer.start()
    write_files({folder / "build/A.uasm": b"new"})
    closer.join()
    assert (folder / "build/A.uasm").read_bytes() == b"new"


def test_a_python_environment_beside_the_scripts_is_passed_over(folder: Path) -> None:
    lay_out(folder, {"venv/Lib/site-packages/tsukimi/debug.cs": "namespace UnityEngine { class Debug { } }"})
    write_version(folder, "new")
    assert tsukimi("run", "A.cs").out == "new\n3\n"


@posix_only
def test_streams_that_were_closed_at_the_start(folder: Path) -> None:
    lay_out(folder, {"A.cs": behaviour("A")})
    command = ["sh", "-c", '"$0" -m tsukimi check . >&- 2>&-', sys.executable]
    assert subprocess.run(command, check=False).returncode == 0
