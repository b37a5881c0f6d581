import pytest

from tsukimi.syntax.literals import integer_value, real_value, string_value


@pytest.mark.parametrize(
    ("spelling", "expected"),
    [
        ("010", (10, "int")),
        ("0x7FFF_FFFF", (2**31 - 1, "int")),
        ("0x80000000", (2**31, "uint")),
        ("4294967296", (2**32, "long")),
        ("4294967296u", (2**32, "ulong")),
        ("0b11L", (3, "long")),
        ("1lu", (1, "ulong")),
    ],
)
def test_integer_takes_the_first_type_that_holds_it(spelling: str, expected: tuple[int, str]) -> None:
    assert integer_value(spelling) == expected


def test_float_is_rounded_once() -> None:
    assert real_value("16777217f") == (16777216.0, "float")
    # The nearest double is the tie 16777217, which a second rounding would take downwards.
    assert real_value("16777217.0000000001f") == (16777218.0, "float")
    assert real_value("1e-45f") == (2.0**-149, "float")


def test_decimal_keeps_its_scale() -> None:
    assert str(real_value("1.50m")[0]) == "1.50"
    assert str(real_value("1e2m")[0]) == "100"
    assert str(real_value("0." + "6" * 30 + "m")[0]) == "0." + "6" * 27 + "7"


@pytest.mark.parametrize("spelling", ["3.5e38f", "1e309", "8e28m", "1e99999999999m"])
def test_real_out_of_range(spelling: str) -> None:
    with pytest.raises(OverflowError):
        real_value(spelling)


def test_strings_hold_utf16_units() -> None:
    assert string_value(r"\x41\u0042\0\U0001F600") == "AB\0\ud83d\ude00"
    assert string_value(r'a""\n', verbatim=True) == 'a"\\n'
