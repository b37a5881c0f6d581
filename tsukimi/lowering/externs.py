"""The externs that lowering calls on its own account, beyond operators and array access."""

from typing import Final

from tsukimi.ir.externs import array_of, instance_method, static_method
from tsukimi.ir.model import ARRAY, BOOLEAN, CHAR, INT32, OBJECT, STRING, TYPE, Const, UdonType, const, reference_type
from tsukimi.semantics.declarations.udon_names import EVENT_RECEIVER
from tsukimi_runtime.values import TypeRef

_RECEIVER: Final = reference_type(EVENT_RECEIVER)

GET_VARIABLE: Final = instance_method(_RECEIVER, "GetProgramVariable", (STRING,), OBJECT)
GET_VARIABLE_TYPE: Final = instance_method(_RECEIVER, "GetProgramVariableType", (STRING,), TYPE)
SET_VARIABLE: Final = instance_method(_RECEIVER, "SetProgramVariable", (STRING, OBJECT), None)
SEND_EVENT: Final = instance_method(_RECEIVER, "SendCustomEvent", (STRING,), None)

OBJECTS_EQUAL: Final = static_method(OBJECT.name, "Equals", (OBJECT, OBJECT), BOOLEAN)
EQUALS: Final = instance_method(OBJECT, "Equals", (OBJECT,), BOOLEAN)
GET_HASH_CODE: Final = instance_method(OBJECT, "GetHashCode", (), INT32)
GET_TYPE: Final = instance_method(OBJECT, "GetType", (), TYPE)
TO_STRING: Final = instance_method(OBJECT, "ToString", (), STRING)

IS_INSTANCE: Final = instance_method(TYPE, "IsInstanceOfType", (OBJECT,), BOOLEAN)
FIND_TYPE: Final = static_method(TYPE.name, "GetType", (STRING, BOOLEAN), TYPE)
LOG_ERROR: Final = static_method("UnityEngineDebug", "LogError", (OBJECT,), None)

CREATE_ARRAY: Final = static_method(ARRAY.name, "CreateInstance", (TYPE, INT32), ARRAY)
CLONE_ARRAY: Final = instance_method(ARRAY, "Clone", (), OBJECT)
GET_VALUE: Final = instance_method(ARRAY, "GetValue", (INT32,), OBJECT)
SET_VALUE: Final = instance_method(ARRAY, "SetValue", (OBJECT, INT32), None)
INDEX_OF: Final = static_method(ARRAY.name, "IndexOf", (ARRAY, OBJECT), INT32)
COPY_ARRAY: Final = static_method(ARRAY.name, "Copy", (ARRAY, ARRAY, INT32), None)

CONTAINS: Final = instance_method(STRING, "Contains", (STRING,), BOOLEAN)
SUBSTRING: Final = instance_method(STRING, "Substring", (INT32,), STRING)
SPLIT: Final = instance_method(STRING, "Split", (array_of(CHAR),), array_of(STRING))
TO_CHARS: Final = instance_method(STRING, "ToCharArray", (), array_of(CHAR))
TO_SOME_CHARS: Final = instance_method(STRING, "ToCharArray", (INT32, INT32), array_of(CHAR))

TRANSFORM: Final = reference_type("UnityEngineTransform")
GAME_OBJECT: Final = reference_type("UnityEngineGameObject")
CHILD_COUNT: Final = instance_method(TRANSFORM, "get_childCount", (), INT32)
GET_CHILD: Final = instance_method(TRANSFORM, "GetChild", (INT32,), TRANSFORM)
PROPERTY_TO_ID: Final = static_method("VRCSDKBaseVRCShader", "PropertyToID", (STRING,), INT32)

NULL: Final = const(OBJECT)


def string(value: str) -> Const:
    return const(STRING, value)


def type_constant(type: UdonType) -> Const:
    return const(TYPE, TypeRef(type.name))
