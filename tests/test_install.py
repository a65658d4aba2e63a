"""The wheel holds all that the program needs, with no help from the checkout."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
FROM_THE_WHEEL = """
import sys
sys.path = [sys.argv[1], *(entry for entry in sys.path if entry != sys.argv[2])]
import compiler.cli, grammar
assert compiler.cli.__file__.startswith(sys.argv[1]) and grammar.__file__.startswith(sys.argv[1])
sys.exit(compiler.cli.main(["build"]))
"""


def test_the_wheel_builds_the_example_outside_the_checkout(tmp_path):
    from hatchling.builders.wheel import WheelBuilder

    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    shutil.copytree(ROOT / "specs/example", tmp_path / "work", ignore=shutil.ignore_patterns("build"))
    subprocess.run(
        [sys.executable, "-c", FROM_THE_WHEEL, tmp_path / "site", ROOT], cwd=tmp_path / "work", check=True
    )
    assert (tmp_path / "work/build/spreadsheet-work/SKILL.md").exists()


def test_help_loads_no_heavy_library():
    probe = (
        "import sys, compiler.cli; print(*{'pydantic', 'z3', 'spacy', "
        "'numpy', 'openai'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == ""
