"""Where the values of a module come from and go to.

Every reference that may meet another, in a variable, a parameter or an array element, is put in one class with it, as
in Steensgaard's analysis. A class that nothing outside can reach holds the behaviour's own arrays. For a value type, a
class lists what is put there.
"""

from __future__ import annotations

from typing import Any

from tsukimi.ir.effects import Kind, effects_of
from tsukimi.ir.model import OBJECT, Const, Function, Instr, Module, Op, Storage, Temp, Value, const, value_type
from tsukimi.ir.regions import element_type
from tsukimi_runtime.externs.types import is_value_type
from tsukimi_runtime.values import Array, Box, Recipe


class AliasClass:
    """A node of a union-find forest. Only a leader's other attributes are up to date."""

    def __init__(self) -> None:
        self.leader = self
        self.escapes = False
        self.arrays: list[Instr | Array] = []  # Where its arrays are made.
        self.accesses: list[Instr] = []  # Every extern that is given one of them.
        self.values: list[Value] = []  # Of value types, boxed or not.
        # The classes of its arrays' elements: by index, or all under None once an index is computed.
        self.elements: dict[int | None, AliasClass] = {}

    def find(self) -> AliasClass:
        found = self
        while found.leader is not found:
            found.leader = found.leader.leader
            found = found.leader
        return found


class ValueFlow:
    def __init__(self, module: Module) -> None:
        self._classes: dict[object, AliasClass] = {}
        for variable in module.variables:
            holder = self.of(variable)
            holder.escapes |= variable.storage in (Storage.FIELD, Storage.ABI)
            if not variable.type.is_value or isinstance(variable.initial, Recipe):  # A DataToken may keep an array.
                self._put_initial(holder, variable.initial)
            elif isinstance(variable.initial, int) and variable.initial:
                holder.values.append(const(variable.type, variable.initial))
        for function in module.functions:
            self._follow_function(function)
        self._let_elements_escape()

    def classes(self) -> list[AliasClass]:
        return list(dict.fromkeys(map(AliasClass.find, self._classes.values())))

    def of(self, holder: object) -> AliasClass:
        """The class of a value, a variable, an initial array, or a function's result as `(function, position)`."""
        if isinstance(holder, Const) and isinstance(holder.value, Array) and holder.value in self._classes:
            holder = holder.value
        elif isinstance(holder, Const):
            self._put_initial(found := AliasClass(), holder.value)
            return found.find()
        if holder not in self._classes:
            self._classes[holder] = AliasClass()
        return self._classes[holder].find()

    def _let_elements_escape(self) -> None:
        escaping = [found for found in self.classes() if found.escapes]
        for found in escaping:
            for element in map(AliasClass.find, found.elements.values()):
                if not element.escapes:
                    element.escapes = True
                    escaping.append(element)

    def _accessed_element(self, access: Instr) -> AliasClass:
        """An Object array with constant indexes is how a class instance is stored, so its fields are kept apart."""
        array, index = access.args[:2]
        if isinstance(index, Const) and element_type(access) is OBJECT:
            return self._element(self.of(array), index.value)
        return self._element(self.of(array), None)

    def _element(self, array: AliasClass, index: int | None) -> AliasClass:
        elements = array.find().elements
        if None in elements:
            return elements[None].find()
        if index not in elements:
            elements[index] = made = self._classes[object()] = AliasClass()
            if index is None:
                array.find().elements = {None: made}
                for other in elements.values():
                    self._unify(made, other)
        return elements[index].find()

    def _unify(self, first: AliasClass, second: AliasClass) -> None:
        pairs = [(first, second)]
        while pairs:
            leaders = map(AliasClass.find, pairs.pop())
            larger, smaller = sorted(leaders, key=lambda found: -len(found.accesses) - len(found.values))
            if larger is smaller:
                continue
            smaller.leader = larger
            larger.escapes |= smaller.escapes
            larger.arrays += smaller.arrays
            larger.accesses += smaller.accesses
            larger.values += smaller.values
            if every := larger.elements.get(None) or smaller.elements.get(None):
                pairs += [(every, element) for element in (*larger.elements.values(), *smaller.elements.values())]
                larger.elements = {None: every}
            else:
                pairs += [(larger.elements.setdefault(index, each), each) for index, each in smaller.elements.items()]

    def _put(self, holder: AliasClass, value: Value) -> None:
        if value.type.is_value:
            holder.find().values.append(value)
        else:
            self._unify(holder, self.of(value))

    def _take(self, result: Temp, holder: AliasClass) -> None:
        self._unify(self.of(result), holder)

    def _put_initial(self, holder: AliasClass, value: Any) -> None:
        if isinstance(value, Box):
            holder.find().values.append(const(value_type(value.udon_type), value.value))
        elif isinstance(value, Recipe):
            holder.find().escapes = True
            for step in value.steps:
                for argument in step.arguments:
                    self._put_initial(holder, argument)
        elif isinstance(value, Array):
            is_new = value not in self._classes
            self._unify(holder, self.of(value))
            if is_new:
                self._fill_initial_array(value)
        elif value is not None:
            holder.find().escapes = True

    def _fill_initial_array(self, array: Array) -> None:
        self.of(array).arrays.append(array)
        holds_references = not is_value_type(array.element_type)
        for index, item in enumerate(array.items):
            if isinstance(item, Recipe) or (holds_references and item is not None):
                self._put_initial(self._element(self.of(array), index), item)

    def _follow_function(self, function: Function) -> None:
        for block in function.blocks:
            for instr in block.instrs:
                self._follow_instruction(instr)
            for edge in block.exit.edges:
                for parameter, arg in zip(edge.block.params, edge.args, strict=True):
                    self._put(self.of(parameter), arg)
            if block.exit.op is Op.RETURN:
                for position, arg in enumerate(block.exit.args):
                    self._put(self.of((function, position)), arg)

    def _follow_instruction(self, instr: Instr) -> None:
        match instr.op:
            case Op.LOAD:
                self._take(instr.results[0], self.of(instr.target))
            case Op.STORE:
                self._put(self.of(instr.target), instr.args[0])
            case Op.BOX:
                self._put(self.of(instr.results[0]), instr.args[0])
            case Op.UNBOX:
                self._take(instr.results[0], self.of(instr.args[0]))
            case Op.CALL:
                for parameter, arg in zip(instr.target.blocks[0].params, instr.args, strict=True):
                    self._put(self.of(parameter), arg)
                for position, result in enumerate(instr.results):
                    self._take(result, self.of((instr.target, position)))
            case _:
                self._follow_extern(instr)

    def _follow_extern(self, instr: Instr) -> None:
        match effects_of(instr.target).kind:
            case Kind.NEW_ARRAY:
                self.of(instr.results[0]).arrays.append(instr)
            case Kind.GET:
                self.of(instr.args[0]).accesses.append(instr)
                self._take(instr.results[0], self._accessed_element(instr))
            case Kind.SET:
                self.of(instr.args[0]).accesses.append(instr)
                self._put(self._accessed_element(instr), instr.args[2])
            case _:
                self._hand_over(instr)

    def _hand_over(self, instr: Instr) -> None:
        """An extern that does not keep an array may still copy its elements anywhere."""
        effects = effects_of(instr.target)
        for arg in instr.args:
            if arg.type.is_value or (isinstance(arg, Const) and not isinstance(arg.value, Array)):
                continue
            if effects.keeps_arrays:
                self.of(arg).escapes = True
                continue
            self.of(arg).accesses.append(instr)
            if effects.kind is not Kind.PURE:
                self._element(self.of(arg), None).escapes = True
        for result in instr.results:
            if not result.type.is_value:
                self.of(result).escapes = True
