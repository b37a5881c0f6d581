"""Programs that are large in one way: `python -m benchmarks.large_inputs [NAME...]` times each at half and full size.

Each figure is one run of the whole process, with an empty cache. The tests run the same programs at smaller sizes.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

from benchmarks.processes import TSUKIMI, Bench, print_heading


class Shape(NamedTuple):
    members: Callable[[int], str]  # Each has `int F(int x)`.
    size: int
    value: Callable[[int], int]  # Of `F(3)`.

    def source(self, size: int) -> str:
        return f"public int input = 3; void Start() {{ Debug.Log(F(input)); }}\n{self.members(size)}"


def _each(template: str, count: int, separator: str = "\n") -> str:
    return separator.join(template.format(i=index, next=index + 1) for index in range(count))


def _in_loop(body: str) -> str:
    """The body runs three times, in code that the optimiser takes to run every frame."""
    loop = f"for (int turn = 0; turn < input; turn++) {{ {body} }}"
    return f"int F(int x) {{ {loop} return x; }} void Update() {{ Debug.Log(F(input)); }}"


def _after_loops(count: int) -> int:
    return 3 + 3 * sum((k + index) & 1 for index in range(count) for k in range(3))


_TEN_LINES: Final = """public int M{i}(int x)
{{
    int y = x + {i};
    if (y > input)
    {{
        y -= input;
    }}
    return y;
}}
"""

SHAPES: Final = {
    "lines": Shape(lambda n: _each(_TEN_LINES, n // 10) + "int F(int x) => M1(x);", 50_000, lambda _: 1),
    "initialiser": Shape(
        lambda n: f"int[] table = {{ {_each('{next}', n, ', ')} }}; int F(int x) => table[x];", 10_000, lambda _: 4
    ),
    "switch": Shape(
        lambda n: f"int F(int x) {{ switch (x) {{ {_each('case {i}: x *= {next}; break;', n)} }} return x; }}",
        2_000,
        lambda _: 12,
    ),
    "else-if": Shape(
        lambda n: f"int F(int x) {{ {_each('if (x == {i}) x *= {next}; else', n)} x = 0; return x; }}",
        1_000,
        lambda _: 12,
    ),
    "sum": Shape(
        lambda n: f"int F(int x) => {_each('(x ^ {i})', n, ' + ')};", 5_000, lambda n: sum(3 ^ i for i in range(n))
    ),
    "call-chain": Shape(
        lambda n: _each("int C{i}(int x) => C{next}(x) ^ x;", n) + f"int C{n}(int x) => x; int F(int x) => C0(x);",
        2_000,
        lambda n: 0 if n % 2 else 3,
    ),
    "call-tree": Shape(
        lambda n: (
            _each("int T{i}(int x) => x < 1 ? 1 : T{next}(x - 1) + T{next}(x - 2);", n)
            + f"int T{n}(int x) => x; int F(int x) => T0(x); void Update() {{ input = F(input); }}"
        ),
        60,
        lambda _: 5,
    ),
    "opcodes": Shape(
        lambda n: _in_loop(f"int op = x & 1023; {_each('if (op == {i}) x += {next}; else', n)} x = 0;"),
        1_000,
        lambda _: 31,
    ),
    "loops": Shape(
        lambda n: _in_loop(_each("for (int k = 0; k < input; k++) x += k + {i} & 1;", n)), 400, _after_loops
    ),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), runs=1)
        file = bench.scratch / "Large.cs"
        commands = {"check": [*TSUKIMI, "check", file], "build": [*TSUKIMI, "build", file, "-o", bench.scratch / "out"]}

        def write(members: str) -> None:
            file.write_text(f"using UnityEngine; class Large : Tsukimi.TsukimiBehaviour {{ {members} }}", "utf-8")

        write(SHAPES["loops"].source(2))
        bench.run(commands["build"])  # Writes the bytecode.
        print_heading("")
        for name in sys.argv[1:] or SHAPES:
            shape = SHAPES[name]
            for size in (shape.size // 2, shape.size):
                write(shape.source(size))
                for verb, command in commands.items():
                    bench.measure(f"{verb} {name} {size:,}", command)


if __name__ == "__main__":
    main()
