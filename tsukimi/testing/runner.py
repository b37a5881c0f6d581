"""Runs cases, each in a world of its own, and answers the externs that only test programs have."""

import time
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from tsukimi.testing import failures
from tsukimi.testing.failures import Failed
from tsukimi.testing.mimic import MEMBERS
from tsukimi.testing.model import Case, Failure, Result
from tsukimi.testing.stage import Stage
from tsukimi_runtime.externs import ExternImpl
from tsukimi_runtime.externs.model import Signature, parse_signature
from tsukimi_runtime.program import SEED_VARIABLE, Program
from tsukimi_runtime.source_map import Position
from tsukimi_runtime.vm import Halt, HaltKind, Machine, Runtime
from tsukimi_runtime.world import LogEntry, UdonBehaviour, World, WorldError
from tsukimi_runtime.world.conversion import to_udon
from tsukimi_runtime.world.objects import to_python

_SECONDS_BETWEEN_COUNTS: Final = 0.2
_OWNERS: Final = ("TsukimiMimic.", "TsukimiInternalVerdict.", "TsukimiCoverage.")  # Of the externs answered here.


class Runner:
    """Its worlds share a runtime, so code that one case has made hot is fast in the next."""

    def __init__(self, programs: Mapping[str, Program]) -> None:
        self.hits: Counter[tuple[str, int]] = Counter()  # Of coverage probes, by file and offset.
        self._runtime = Runtime(time_limit=_SECONDS_BETWEEN_COUNTS, watchdog=self._watch)
        self._failure: Failure | None = None
        self._budget = 0
        self._set_up_cost: Counter[str] = Counter()
        self._world: World
        self._stage: Stage
        unnamed = (slot.value for program in programs.values() for slot in program.slots if slot.name is None)
        for signature in {text for text in unnamed if text.startswith(_OWNERS)}:
            self._runtime.register(self._make_extern(signature))

    def run(self, case: Case, budget: int | None = None) -> Result:
        started, test = time.perf_counter(), case.test
        world = self._world = World(on_halt=self._note_halt, runtime=self._runtime)
        self._failure, self._budget = None, budget or case.budget
        self._set_up_cost = Counter()
        try:
            self._stage = Stage(world, case.suite.programs, case.suite.name)
            self._set_up_cost = world.executor.counts()
            if case.seed is not None:
                self._stage.subject.machine.set(SEED_VARIABLE, case.seed)
            self._stage.subject.run(test.entry)
        except Failed:
            pass  # `_note_halt` has kept it.
        except WorldError as error:
            self._failure = Failure(str(error))
        counts = self._cost()
        steps, externs = counts.total(), counts["EXTERN"]
        failure = self._failure or failures.over_cost_limit(test, steps, externs)
        if steps > self._budget:
            # How far it got before anyone counted depends on the machine, so that must not decide the verdict.
            failure = failures.over_budget(self._budget)._replace(trace=failure.trace if failure else ())
        if failure and not failure.trace:
            failure = failure._replace(trace=[Position(test.file, test.line, case.full_name)])
        is_alone = world.clients == [world.first_client]
        log = [_log_line(entry, names_player=not is_alone) for entry in world.log_entries]
        return Result(case, failure, steps, externs, log, time.perf_counter() - started)

    def _cost(self) -> Counter[str]:
        return self._world.executor.counts() - self._set_up_cost

    def _watch(self) -> str | None:
        """The runtime asks at intervals whether the test must stop."""
        return failures.over_budget(self._budget).summary if self._cost().total() > self._budget else None

    def _note_halt(self, behaviour: UdonBehaviour, halt: Halt) -> None:
        """The first halt is the failure. Those that it causes on the way out give the rest of the call stack."""
        failure = self._failure or self._explain(behaviour, halt)
        own = filter(failures.is_written_by_user, halt.trace)
        self._failure = failure._replace(trace=[*failure.trace, *own])
        behaviour.machine.halt = None  # Its outer events have yet to say where they are.
        raise Failed(self._failure)

    def _explain(self, behaviour: UdonBehaviour, halt: Halt) -> Failure:
        if halt.kind is HaltKind.STEP_LIMIT:
            return failures.over_budget(self._budget)
        failure = failures.halted(halt, self._world.log_entries)
        where = [f"on the client of {behaviour.client.player.name}"] if len(self._world.clients) > 1 else []
        return failure._replace(details=[*failure.details, *where])

    def _make_extern(self, signature: str) -> ExternImpl:
        member = parse_signature(signature)
        if member.owner == "TsukimiCoverage":
            return ExternImpl.of(signature, self._note_hit, is_instance=False)
        body = partial(self._call_mimic, member) if member.owner == "TsukimiMimic" else _fail_check
        return ExternImpl.of(signature, body, is_instance=False, needs_world=True)

    def _note_hit(self, file: str, offset: int) -> None:
        self.hits[file, offset] += 1

    def _call_mimic(self, member: Signature, _machine: Machine, *arguments: Any) -> Any:
        stage, (perform, acts) = self._stage, MEMBERS[member.name]
        was_acting = stage.is_acting
        try:
            if acts and was_acting:
                raise WorldError("it cannot be called from an event that another Mimic call is running")
            stage.is_acting |= acts
            if acts:
                stage.begin()
            result = perform(stage, *map(to_python, arguments))
            return to_udon(result, member.result, stage.client) if member.result else None
        except WorldError as error:
            raise Failed(Failure(f"Mimic.{member.name}: {error}")) from None
        finally:
            stage.is_acting = was_acting


def _fail_check(_machine: Machine, *report: Any) -> None:
    raise Failed(failures.failed_check(*report))


def _log_line(entry: LogEntry, *, names_player: bool) -> str:
    player = f"[{entry.player.name}] " if names_player else ""
    return f"{player}{'' if entry.kind == 'log' else entry.kind + ': '}{entry.text}"
