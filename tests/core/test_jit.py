import os
import shutil
import subprocess
import sys

from stammtisch.core import jit

CALLER = """
from stammtisch.core.jit import entry
from stammtisch.games.callee import answer

@entry()
def ask():
    return answer()

print(ask(), sum(ask.stats.cache_hits.values()))
"""


def test_the_disk_cache_is_used_but_not_after_a_callee_in_another_file_changes(tmp_path):
    package = tmp_path / "stammtisch"
    for folder in ("", "core", "games"):
        (package / folder).mkdir()
        (package / folder / "__init__.py").touch()
    shutil.copy(jit.__file__, package / "core")
    (package / "core" / "caller.py").write_text(CALLER)

    def run(answer):
        callee = f"from stammtisch.core.jit import inner\n@inner\ndef answer():\n    return {answer}\n"
        (package / "games" / "callee.py").write_text(callee)
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-B", "-c", "import stammtisch.core.caller"]
        return subprocess.check_output(command, env=environment, text=True).split()

    assert [run(1), run(1), run(2)] == [["1", "0"], ["1", "1"], ["2", "0"]]


def test_importing_the_package_does_not_import_numba():
    check = "import sys, stammtisch; assert 'numba' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
