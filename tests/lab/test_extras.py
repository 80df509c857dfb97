import importlib
import sys

import pytest
from typer.testing import CliRunner

from stammtisch.cli import app


@pytest.mark.parametrize(("library", "extra"), [("pyspiel", "openspiel"), ("pettingzoo", "pettingzoo")])
def test_an_adapter_without_its_library_gives_the_install_line(monkeypatch, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"stammtisch.lab.{extra}", raising=False)
    with pytest.raises(ImportError, match=rf"pip install .*\[{extra}\]"):
        importlib.import_module(f"stammtisch.lab.{extra}")


def test_a_cluster_without_dask_gives_the_install_line_and_no_traceback(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "stammtisch.lab.arena.cluster", raising=False)
    result = CliRunner().invoke(app, "arena gaigel random random --cluster unused", catch_exceptions=False)
    assert result.exit_code == 1 and "pip install" in result.output and "[cluster]" in result.output
