"""Which function binds each type of syntax node."""

from typing import Final

from tsukimi.semantics.binding.arrays import bind_array_creation, bind_implicit_array
from tsukimi.semantics.binding.assignments import bind_assignment
from tsukimi.semantics.binding.binary import bind_binary
from tsukimi.semantics.binding.calls import bind_invocation
from tsukimi.semantics.binding.choices import bind_conditional, bind_conditional_access
from tsukimi.semantics.binding.context import Binders
from tsukimi.semantics.binding.creation import bind_implicit_creation, bind_object_creation, bind_with
from tsukimi.semantics.binding.deconstruction import bind_tuple
from tsukimi.semantics.binding.expressions import (
    bind_cast,
    bind_checked,
    bind_parenthesized,
    bind_postfix,
    bind_prefix,
    bind_type_name,
    misplaced,
)
from tsukimi.semantics.binding.functions import bind_local_function
from tsukimi.semantics.binding.indexing import bind_element_access, bind_element_binding, bind_range
from tsukimi.semantics.binding.literals import (
    bind_boolean,
    bind_character,
    bind_default,
    bind_integer,
    bind_interpolation,
    bind_null,
    bind_real,
    bind_sizeof,
    bind_string,
    bind_typeof,
)
from tsukimi.semantics.binding.local_declarations import bind_local_declaration
from tsukimi.semantics.binding.loops import bind_for, bind_foreach, bind_while
from tsukimi.semantics.binding.member_access import bind_member_access, bind_member_binding
from tsukimi.semantics.binding.names import bind_name, bind_this
from tsukimi.semantics.binding.patterns import bind_as_operator, bind_is, bind_is_pattern
from tsukimi.semantics.binding.refusals import FORMS, FUNCTION_FORMS, refuse_form, refuse_function, refuse_statement
from tsukimi.semantics.binding.statements import (
    bind_block,
    bind_break,
    bind_checked_block,
    bind_continue,
    bind_empty,
    bind_expression_statement,
    bind_goto,
    bind_if,
    bind_labelled,
    bind_return,
    bind_throw,
    bind_using,
)
from tsukimi.semantics.binding.switches import bind_switch, bind_switch_expression
from tsukimi_diagnostics.rules import creation, names, variables

BINDERS: Final = Binders(
    expressions={
        **{form: refuse_form for form in FORMS if not form.endswith("_statement")},
        **dict.fromkeys(FUNCTION_FORMS, refuse_function),
        "alias_qualified_name": bind_type_name,
        "array_creation_expression": bind_array_creation,
        "as_expression": bind_as_operator,
        "assignment_expression": bind_assignment,
        "base": misplaced(names.BASE_ALONE),
        "binary_expression": bind_binary,
        "boolean_literal": bind_boolean,
        "bracketed_argument_list": bind_element_binding,
        "cast_expression": bind_cast,
        "character_literal": bind_character,
        "checked_expression": bind_checked,
        "conditional_access_expression": bind_conditional_access,
        "conditional_expression": bind_conditional,
        "declaration_expression": misplaced(variables.DECLARATION_NOT_ALLOWED),
        "default_expression": bind_default,
        "element_access_expression": bind_element_access,
        "element_binding_expression": bind_element_binding,
        "generic_name": bind_name,
        "identifier": bind_name,
        "implicit_array_creation_expression": bind_implicit_array,
        "implicit_object_creation_expression": bind_implicit_creation,
        "initializer_expression": misplaced(creation.BRACES_MISPLACED),
        "integer_literal": bind_integer,
        "interpolated_string_expression": bind_interpolation,
        "invocation_expression": bind_invocation,
        "is_expression": bind_is,
        "is_pattern_expression": bind_is_pattern,
        "member_access_expression": bind_member_access,
        "member_binding_expression": bind_member_binding,
        "null_literal": bind_null,
        "object_creation_expression": bind_object_creation,
        "parenthesized_expression": bind_parenthesized,
        "postfix_unary_expression": bind_postfix,
        "predefined_type": bind_type_name,
        "prefix_unary_expression": bind_prefix,
        "qualified_name": bind_member_access,
        "range_expression": bind_range,
        "real_literal": bind_real,
        "ref_expression": misplaced(variables.REF_MISPLACED),
        "sizeof_expression": bind_sizeof,
        "string_literal": bind_string,
        "switch_expression": bind_switch_expression,
        "this": bind_this,
        "tuple_expression": bind_tuple,
        "typeof_expression": bind_typeof,
        "verbatim_string_literal": bind_string,
        "with_expression": bind_with,
    },
    statements={
        **{form: refuse_statement for form in FORMS if form.endswith("_statement")},
        "block": bind_block,
        "break_statement": bind_break,
        "checked_statement": bind_checked_block,
        "continue_statement": bind_continue,
        "do_statement": bind_while,
        "empty_statement": bind_empty,
        "expression_statement": bind_expression_statement,
        "for_statement": bind_for,
        "foreach_statement": bind_foreach,
        "goto_statement": bind_goto,
        "if_statement": bind_if,
        "labeled_statement": bind_labelled,
        "local_declaration_statement": bind_local_declaration,
        "local_function_statement": bind_local_function,
        "return_statement": bind_return,
        "switch_statement": bind_switch,
        "throw_statement": bind_throw,
        "using_statement": bind_using,
        "while_statement": bind_while,
    },
)
