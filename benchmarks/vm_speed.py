"""How fast the VM runs the benchmarks: `python -m benchmarks.vm_speed [-O LEVEL] [NAME...]`.

Times are this process's CPU time, divided by the externs executed, so each includes its share of pushes, copies and
jumps. The SDK's VM takes 78 ns for an addition and its pushes under Mono.
"""

import argparse
from statistics import geometric_mean
from time import process_time
from typing import Final, NamedTuple

from benchmarks.suite import baselines, build
from tsukimi_runtime.program import Program
from tsukimi_runtime.world import World

_COLD_STEPS: Final = 3
_WARM_UP_STEPS: Final = 100
_ROUNDS: Final = 5
_STEPS_A_ROUND: Final = 4


class Timing(NamedTuple):
    cold_seconds: float  # Loading, Init and the first Steps.
    warm_up_seconds: float
    slowest_step_seconds: float  # While warming up.
    warm_nanoseconds: float  # For each extern, in the best round.


def measure(program: Program) -> Timing:
    started = process_time()
    world = World()
    behaviour = world.add(program)
    world.start()
    machine = behaviour.machine

    def time_steps(count: int) -> float:
        before = process_time()
        for _ in range(count):
            behaviour.call("Step")
        return process_time() - before

    behaviour.call("Init")
    cold = process_time() - started + time_steps(_COLD_STEPS)
    warm_up = [time_steps(1) for _ in range(_WARM_UP_STEPS)]
    rounds = []
    for _ in range(_ROUNDS):
        executed = machine.counts()["EXTERN"]
        seconds = time_steps(_STEPS_A_ROUND)
        rounds.append(1e9 * seconds / (machine.counts()["EXTERN"] - executed))
    return Timing(cold, sum(warm_up), max(warm_up), min(rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-O", dest="level", type=int, choices=range(3), default=2)
    parser.add_argument("names", nargs="*", metavar="NAME")
    options = parser.parse_args()
    print(f"{'program':16}{'cold s':>8}{'warm-up s':>11}{'slowest s':>11}{'warm ns':>9}")
    warm = []
    for source in (row.source for name in ("kernels", "worlds") for row in baselines(name)):
        if source.stem in options.names or not options.names:
            cold, warm_up, slowest, nanoseconds = measure(build(source, options.level))
            warm.append(nanoseconds)
            print(f"{source.stem:16}{cold:8.2f}{warm_up:11.2f}{slowest:11.2f}{nanoseconds:9.1f}", flush=True)
    print(f"{'geometric mean':46}{geometric_mean(warm):9.1f}")


if __name__ == "__main__":
    main()
