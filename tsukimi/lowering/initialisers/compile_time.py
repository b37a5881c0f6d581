"""Runs an initialiser's IR while compiling, with the runtime's own externs.

An extern that is not exact, or whose result a manifest cannot hold, gives a `Recipe`, which the host follows when it
loads the program. Whatever is neither raises `MustWait`, and is left for the running program to do.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

from tsukimi.ir import externs as operators
from tsukimi.ir.model import Const, Extern, Function, HeapVariable, Instr, Op, UdonType, Value, const
from tsukimi.lowering.api import runner_calls
from tsukimi_runtime.externs import Fault, NotSimulated, find_extern, zero_value
from tsukimi_runtime.manifest import is_encodable
from tsukimi_runtime.values import THIS, Array, Box, Recipe, Step

_MAX_STEPS: Final = 300_000
_MAX_DEPTH: Final = 200
_MAX_LENGTH: Final = 1 << 20
_ELEMENTS_A_STEP: Final = 32
_CHARACTERS_A_STEP: Final = 1024

# The externs whose results depend only on their arguments, and which Unity can store with the program.
_STORABLE: Final = re.compile(
    r"""(?: System (?: Boolean | Char | S?Byte | U?Int\d\d | Single | Double | Decimal | String | Math | Convert
                     | TimeSpan | TextStringBuilder )
          | UnityEngine (?: Mathf | Vector\d(?:Int)? | Quaternion | Color(?:32)? | Matrix4x4 | Rect(?:Int)?
                          | Bounds(?:Int)? | Ray | Plane | AnimationCurve | Keyframe | Gradient(?:ColorKey|AlphaKey)? )
          | VRCSDKBaseVRCUrl | VRCSDK3DataData (?: List | Dictionary | Token ) ) \.
      | System (?: DateTime | Guid | DiagnosticsStopwatch ) \.__ (?: ctor | get_M[ia][nx]Value | get_Empty ) __
      | UnityEngine (?: Animator\.__StringToHash | LayerMask\.__op_Implicit ) __
      | VRCUdonCommon \w+Result \.__ctor__""",
    re.VERBOSE,
)


class MustWait(Exception):
    """The value can only be computed when the program runs."""


class Interpreter:
    def __init__(self) -> None:
        self.statics: dict[HeapVariable, Any] = {}
        self.waiting: set[HeapVariable | Function] = set()  # Statics, and the triggers of static constructors.
        self.probes: dict[tuple[Value, ...], None] = {}  # The operands of each coverage probe that it has passed.
        self._steps = 0
        # The host reads a step's arguments later, so they must not change once a recipe has them.
        self._frozen: dict[int, object] = {}
        self._with_recipes: set[Array] = set()

    def evaluate(self, function: Function) -> list[Any]:
        self._steps = 0
        return self._run(function, (), 0)

    def _run(self, function: Function, arguments: Sequence[Any], depth: int) -> list[Any]:
        known: dict[Value, Any] = {}
        block = function.blocks[0]
        while depth < _MAX_DEPTH and self._steps < _MAX_STEPS:
            self._steps += len(block.instrs) + 1
            known.update(zip(block.params, arguments, strict=True))
            for instr in block.instrs:
                known.update(zip(instr.results, self._execute(instr, _read(known, instr.args), depth), strict=True))
            exit, values = block.exit, _read(known, block.exit.args)
            if exit.op is Op.RETURN:
                return values
            if exit.op is Op.UNREACHABLE or any(isinstance(value, Recipe) for value in values):
                break
            edge = exit.edges[_taken_edge(exit, values)]
            block, arguments = edge.block, _read(known, edge.args)
        raise MustWait

    def _execute(self, instr: Instr, values: list[Any], depth: int) -> Sequence[Any]:
        match instr.op:
            case Op.CALL if instr.target not in self.waiting:
                return self._run(instr.target, values, depth + 1)
            case Op.LOAD if instr.target not in self.waiting:
                return [self.statics.get(instr.target, const(instr.target.type, instr.target.initial).value)]
            case Op.STORE:
                self.statics[instr.target] = values[0]
                return ()
            case Op.BOX:
                return [_boxed(values[0], instr.args[0].type)]
            case Op.UNBOX:
                return [_unboxed(values[0], instr.results[0].type)]
            case Op.EXTERN if instr.target is runner_calls.PROBE:
                self.probes[tuple(instr.args)] = None
                return ()
            case Op.EXTERN:
                inputs = [
                    _whole(value, arg.type) if wanted.is_value else _boxed(value, arg.type)
                    for value, arg, wanted in zip(values, instr.args, instr.target.input_types, strict=True)
                ]
                return self._call(instr.target, inputs)
        raise MustWait

    def _call(self, extern: Extern, inputs: list[Any]) -> Sequence[Any]:
        first = inputs[0] if inputs else None
        changes_frozen = any(id(value) in self._frozen for value in _changed(extern, inputs))
        if changes_frozen or any(value is THIS for value in inputs):
            raise MustWait
        if isinstance(first, Array) and ".__Set__" in extern.signature and isinstance(inputs[2], Recipe):
            return self._store_recipe(first, inputs[1], inputs[2])
        moves_items = extern is operators.ARRAY_LENGTH or any(
            name in extern.signature for name in (".__Get__", ".__Set__")
        )
        is_unknown = any(
            isinstance(value, Recipe) or (isinstance(value, Array) and not moves_items and value in self._with_recipes)
            for value in inputs
        )
        results = None if is_unknown else self._simulate(extern, inputs)
        if results is not None and not moves_items:
            self._steps += sum(map(_steps_to_visit, (*inputs, *results)))
            if self._steps > _MAX_STEPS:
                raise MustWait
        return self._describe(extern, inputs) if results is None else results

    def _store_recipe(self, array: Array, index: Any, recipe: Recipe) -> Sequence[Any]:
        is_in_range = isinstance(index, int) and 0 <= index < len(array.items)
        zero = zero_value(array.element_type)
        # A cast to an enum of the API stores a number in an array of the enum, which only the running program can do.
        has_its_type = zero is None or recipe.udon_type == array.element_type
        if not (is_in_range and has_its_type and is_encodable(zero)):
            raise MustWait
        array.items[index] = recipe
        self._with_recipes.add(array)
        return ()

    def _simulate(self, extern: Extern, inputs: list[Any]) -> Sequence[Any] | None:
        found = find_extern(extern.signature)
        if not (found and found.exact):
            return None
        if (len(found.inputs), len(found.outputs)) != (len(inputs), len(extern.result_types)):
            return None
        allocates = any(name in extern.signature for name in (".__ctor__SystemInt32__", ".__CreateInstance__"))
        if allocates and isinstance(inputs[-1], int) and inputs[-1] > _MAX_LENGTH:
            raise MustWait
        try:
            outcome = found.call(*inputs)
        except NotSimulated:
            return None
        except Fault:
            raise MustWait from None  # The running program then halts, and says where.
        results = (outcome,) if len(extern.result_types) == 1 else outcome or ()
        if any(isinstance(result, str) and len(result) > _MAX_LENGTH for result in results):
            raise MustWait
        can_be_kept = all(isinstance(result, Array | Recipe) or is_encodable(result) for result in results)
        return results if can_be_kept else None

    def _describe(self, extern: Extern, inputs: list[Any]) -> Sequence[Any]:
        """Makes a recipe, or adds a step to the one that is the receiver."""
        signature, results = extern.signature, extern.result_types
        if not _STORABLE.match(signature) or len(results) > 1 or "Ref_" in signature or "GetHashCode" in signature:
            raise MustWait
        owner, _, member = signature.partition(".__")
        receiver = inputs[0] if inputs and isinstance(inputs[0], Recipe) and inputs[0].udon_type == owner else None
        is_mutable = receiver is not None and not extern.input_types[0].is_value and owner != "SystemString"
        if receiver and is_mutable and not results:
            receiver.steps.append(Step(signature, tuple(self._freeze(inputs[1:]))))
            return ()
        if not results or (is_mutable and not member.startswith(("get_", "op_", "ctor_"))):
            raise MustWait
        return [Recipe(results[0].name, [Step(signature, tuple(self._freeze(inputs)))])]

    def _freeze(self, values: list[Any]) -> list[Any]:
        self._frozen.update((id(value), value) for value in values if isinstance(value, Array | Recipe))
        return values


def _read(known: Mapping[Value, Any], values: Sequence[Value]) -> list[Any]:
    return [value.value if isinstance(value, Const) else known[value] for value in values]


def _changed(extern: Extern, inputs: list[Any]) -> list[Any]:
    """The inputs that an extern may write to."""
    if extern.result_types:
        return []
    return inputs if extern.signature.startswith("SystemArray.") else inputs[:1]


def _steps_to_visit(value: object) -> int:
    """One extern may make or go through all of an array or a string."""
    if isinstance(value, Array):
        return len(value.items) // _ELEMENTS_A_STEP
    return len(value) // _CHARACTERS_A_STEP if isinstance(value, str) else 0


def _taken_edge(exit: Instr, values: Sequence[Any]) -> int:
    if exit.op is Op.SWITCH:
        cases: tuple[int, ...] = exit.target
        return cases.index(values[0]) if values[0] in cases else -1
    return int(exit.op is Op.BRANCH and not values[0])


def _whole(value: Any, type: UdonType) -> Any:
    """None stands for the zero of a struct, which an extern needs spelt out."""
    if value is not None:
        return value
    zero = zero_value(type.name)
    if zero is None or not is_encodable(zero):
        raise MustWait
    return zero


def _boxed(value: Any, type: UdonType) -> Any:
    return Box(type.name, _whole(value, type)) if type.is_value and not isinstance(value, Recipe) else value


def _unboxed(value: Any, type: UdonType) -> Any:
    if value is None:
        return _whole(None, type)
    if not isinstance(value, Box | Recipe) or value.udon_type != type.name:
        raise MustWait
    return value.value if isinstance(value, Box) else value
