"""The numbers that stand for the names of animator parameters and shader properties."""

from zlib import crc32

from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.integer_ranges import wrap
from tsukimi_runtime.values import from_units


def name_to_id(name: str | None) -> int:
    return wrap(crc32(from_units(name or "").encode()))


Owner("UnityEngineAnimator", exact=True).add("int StringToHash(string)", name_to_id)
# Unity numbers shader properties afresh in each run, so any scheme will do and none may be folded.
for _owner in ("UnityEngineShader", "VRCSDKBaseVRCShader"):
    Owner(_owner).add("int PropertyToID(string)", name_to_id)
