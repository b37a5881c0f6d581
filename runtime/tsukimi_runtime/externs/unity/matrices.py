"""Matrix4x4, stored by columns as in Unity."""

import math
from collections.abc import Iterable
from itertools import chain
from typing import Final, NamedTuple

from tsukimi_runtime.externs.faults import Fault
from tsukimi_runtime.externs.floats import divide, single, singles
from tsukimi_runtime.externs.objects import hash_code
from tsukimi_runtime.externs.unity import algebra, mathf, rotations, structs
from tsukimi_runtime.externs.unity.algebra import Vector3, Vector4, dot
from tsukimi_runtime.externs.unity.rotations import Quaternion
from tsukimi_runtime.values import Box


class Matrix4x4(NamedTuple):
    m00: float
    m10: float
    m20: float
    m30: float
    m01: float
    m11: float
    m21: float
    m31: float
    m02: float
    m12: float
    m22: float
    m32: float
    m03: float
    m13: float
    m23: float
    m33: float


def _from_columns(*columns: Iterable[float]) -> Matrix4x4:
    return Matrix4x4(*singles(chain(*columns)))


def _from_rows(*rows: Iterable[float]) -> Matrix4x4:
    return _from_columns(*zip(*rows, strict=True))


def _columns(matrix: Matrix4x4) -> list[Vector4]:
    return [Vector4(*matrix[start : start + 4]) for start in range(0, 16, 4)]


def _rows(matrix: Matrix4x4) -> list[Vector4]:
    return [Vector4(*matrix[start::4]) for start in range(4)]


def _diagonal(scale: Vector3) -> Matrix4x4:
    return _from_rows((scale.x, 0, 0, 0), (0, scale.y, 0, 0), (0, 0, scale.z, 0), (0, 0, 0, 1))


_ZERO: Final = Matrix4x4(*[0.0] * 16)
_IDENTITY: Final = _diagonal(algebra.ONE)
MATRIX: Final = structs.define_uniform_struct(_ZERO, "float")
_NATIVE: Final = MATRIX.inexact


def _checked(index: int, limit: int) -> int:
    if not 0 <= index < limit:
        raise Fault("IndexOutOfRangeException", "Invalid matrix index!")
    return index


def _hash_column(column: Vector4) -> int:
    return hash_code(Box("UnityEngineVector4", column))


def _are_close(a: Matrix4x4, b: Matrix4x4) -> bool:
    return all(map(algebra.are_close, _columns(a), _columns(b)))


structs.define_equals(MATRIX, structs.same_numbers)
structs.define_equality_operators(MATRIX, _are_close)
structs.define_text(MATRIX, "".join(f"{{{r}}}\t{{{r + 4}}}\t{{{r + 8}}}\t{{{r + 12}}}\n" for r in range(4)), "F5")
structs.define_lost_mutations(
    MATRIX, "SetColumn(this, int, Vector4)", "SetRow(this, int, Vector4)", "SetTRS(this, Vector3, Quaternion, Vector3)"
)
MATRIX.constant("Self", "zero", _ZERO)
MATRIX.constant("Self", "identity", _IDENTITY)
MATRIX.add("Self ctor(Vector4, Vector4, Vector4, Vector4)", _from_columns)
MATRIX.add("float get_Item(this, int, int)", lambda matrix, row, column: matrix[_checked(row + column * 4, 16)])
MATRIX.add(
    "void set_Item(ref this, int, int, float)",
    lambda matrix, row, column, item: structs.with_item(matrix, _checked(row + column * 4, 16), item),
)
MATRIX.add("Vector4 GetColumn(this, int)", lambda matrix, index: _columns(matrix)[_checked(index, 4)])
MATRIX.add("Vector4 GetRow(this, int)", lambda matrix, index: _rows(matrix)[_checked(index, 4)])
MATRIX.add("Vector3 GetPosition(this)", lambda matrix: Vector3(*matrix[12:15]))
MATRIX.define("Self Transpose(Self)", "Self get_transpose(this)")(lambda matrix: _from_columns(*_rows(matrix)))
MATRIX.add("int GetHashCode(this)", lambda matrix: structs.mix_hashes(*map(_hash_column, _columns(matrix))))
MATRIX.add("Self Scale(Vector3)", _diagonal)
MATRIX.add("Self Translate(Vector3)", lambda offset: _from_columns(_IDENTITY[:12], offset, [1]))
_NATIVE.add("bool get_isIdentity(this)", lambda matrix: _are_close(matrix, _IDENTITY))
_NATIVE.add("bool ValidTRS(this)", lambda matrix: _rows(matrix)[3] == (0, 0, 0, 1) and _determinant(matrix) != 0)


@MATRIX.define("Vector4 op_Multiply(Self, Vector4)")
def _apply(matrix: Matrix4x4, vector: tuple[float, ...]) -> Vector4:
    return Vector4(*(dot(row, vector) for row in _rows(matrix)))


@MATRIX.define("Self op_Multiply(Self, Self)")
def multiply(a: Matrix4x4, b: Matrix4x4) -> Matrix4x4:
    return _from_columns(*(_apply(a, column) for column in _columns(b)))


@MATRIX.define("Vector3 MultiplyPoint(this, Vector3)")
def _project(matrix: Matrix4x4, point: Vector3) -> Vector3:
    x, y, z, w = _apply(matrix, (*point, 1.0))
    return algebra.scale(Vector3(x, y, z), mathf.quotient(1.0, w))


@_NATIVE.define("Self TRS(Vector3, Quaternion, Vector3)")
def from_pose(position: Vector3, rotation: Quaternion, scale: Vector3) -> Matrix4x4:
    items = rotations.matrix_items(rotation)
    axes = [[*(item * scale[axis] for item in items[axis::3]), 0] for axis in range(3)]
    return _from_columns(*axes, [*position, 1])


def _cofactor(matrix: Matrix4x4, row: int, column: int) -> float:
    kept = [[item for j, item in enumerate(items) if j != column] for i, items in enumerate(_rows(matrix)) if i != row]
    (a, b, c), (d, e, f), (g, h, i) = kept
    minor = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
    return -minor if (row + column) % 2 else minor


def _determinant(matrix: Matrix4x4) -> float:
    return sum(matrix[row] * _cofactor(matrix, row, 0) for row in range(4))


_NATIVE.define("float Determinant(Self)", "float get_determinant(this)")(lambda matrix: single(_determinant(matrix)))


@_NATIVE.define("Self Inverse(Self)", "Self get_inverse(this)")
def invert(matrix: Matrix4x4) -> Matrix4x4:
    """Zero if there is no inverse."""
    determinant = _determinant(matrix)
    if determinant == 0:
        return _ZERO
    return _from_columns(*([_cofactor(matrix, i, j) / determinant + 0.0 for j in range(4)] for i in range(4)))


@_NATIVE.define("bool Inverse3DAffine(Self, ref Self)")
def _invert_affine(matrix: Matrix4x4, _result: Matrix4x4) -> tuple[Matrix4x4, bool]:
    inverse = invert(_from_rows(*_rows(matrix)[:3], (0, 0, 0, 1)))
    return inverse, inverse is not _ZERO


@_NATIVE.define("Vector3 get_lossyScale(this)")
def _scale_of(matrix: Matrix4x4) -> Vector3:
    x, y, z = (algebra.length(column[:3]) for column in _columns(matrix)[:3])
    return Vector3(-x if _determinant(matrix) < 0 else x, y, z)


@_NATIVE.define("Quaternion get_rotation(this)")
def _rotation_of(matrix: Matrix4x4) -> Quaternion:
    return rotations.look(Vector3(*matrix[8:11]), Vector3(*matrix[4:7]))


@_NATIVE.define("Self LookAt(Vector3, Vector3, Vector3)")
def _look_at(eye: Vector3, target: Vector3, up: Vector3) -> Matrix4x4:
    return from_pose(eye, rotations.look(algebra.subtract(target, eye), up), algebra.ONE)


@_NATIVE.define("Self Ortho(float, float, float, float, float, float)")
def _orthographic(left: float, right: float, bottom: float, top: float, near: float, far: float) -> Matrix4x4:
    x, y, z = divide(1, right - left), divide(1, top - bottom), divide(1, far - near)
    return _from_rows(
        (2 * x, 0, 0, -(right + left) * x),
        (0, 2 * y, 0, -(top + bottom) * y),
        (0, 0, -2 * z, -(far + near) * z),
        (0, 0, 0, 1),
    )


@_NATIVE.define("Self Frustum(float, float, float, float, float, float)")
def _frustum(left: float, right: float, bottom: float, top: float, near: float, far: float) -> Matrix4x4:
    x, y, z = divide(1, right - left), divide(1, top - bottom), divide(1, far - near)
    return _from_rows(
        (2 * near * x, 0, (right + left) * x, 0),
        (0, 2 * near * y, (top + bottom) * y, 0),
        (0, 0, -(far + near) * z, -2 * far * near * z),
        (0, 0, -1, 0),
    )


@_NATIVE.define("Self Perspective(float, float, float, float)")
def _perspective(degrees: float, aspect: float, near: float, far: float) -> Matrix4x4:
    top = near * math.tan(math.radians(degrees) / 2) if math.isfinite(degrees) else math.nan
    return _frustum(-top * aspect, top * aspect, -top, top, near, far)


MATRIX.add("Self Rotate(Quaternion)", lambda rotation: from_pose(algebra.ZERO, rotation, algebra.ONE))
MATRIX.add("Vector3 MultiplyPoint3x4(this, Vector3)", lambda matrix, point: Vector3(*_apply(matrix, (*point, 1.0))[:3]))
MATRIX.add("Vector3 MultiplyVector(this, Vector3)", lambda matrix, vector: Vector3(*_apply(matrix, vector)[:3]))
