"""Files that a release wrote. They are never regenerated: every later release must open them as they are."""

import shutil
from pathlib import Path

import pytest

from compiler.export.audit import Audit

VERSIONS = sorted(Path(__file__).parent.glob("version-*"))


@pytest.mark.parametrize("stored", VERSIONS, ids=lambda path: path.name)
def test_a_stored_merge_verifies_and_its_export_loads(skillc, project, stored):
    shutil.copytree(stored, project, dirs_exist_ok=True)
    run = skillc("verify")
    assert run.code == 0 and "Verified merged" in run.out
    assert len(Audit.model_validate_json(Path("audit.json").read_bytes()).directives) == 8
