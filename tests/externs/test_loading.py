"""Modules are imported only when a type of theirs is named, so each must be listed for all of its types."""

import pytest

from tests.externs.definitions import all_externs
from tsukimi_runtime.externs import loading


def test_each_type_with_definitions_loads_a_module_of_its_own(monkeypatch: pytest.MonkeyPatch) -> None:
    owners = sorted({extern.signature.partition(".")[0] for extern in all_externs()})
    imported: list[str] = []
    monkeypatch.setattr(loading, "import_module", imported.append)
    for owner in owners:
        imported.clear()
        loading.load(owner)
        assert any(not module.endswith(".catalogue") for module in imported), owner
