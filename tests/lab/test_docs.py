"""Runs the guide and the lab's page as a reader would."""

import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stammtisch.cli import app
from tests.support.own_bots import own_folder  # noqa: F401

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.mark.usefixtures("own_folder")
def test_the_guide_gives_the_results_that_it_prints():
    for source in blocks("bot-writing.md", "python"):
        Path(source.split()[1]).write_text(source)
    sessions = blocks("bot-writing.md", "console")
    for command, *printed in map(str.splitlines, sessions):
        arguments = command.removeprefix("$ stammtisch") + " --workers 1"
        output = CliRunner().invoke(app, arguments, catch_exceptions=False).output
        assert re.fullmatch(
            re.escape("\n".join(printed)).replace(r"\.\.\.", ".*"), output.strip(), re.DOTALL
        ), output
    in_terminal = blocks("bot-writing.md", "sh")[0].split("#")[0].removeprefix("stammtisch")
    assert len(sessions) == 3 and CliRunner().invoke(app, in_terminal, input="1\n" * 30).exit_code == 0


@pytest.mark.parametrize(
    "source", blocks("lab.md", "python"), ids=["batch", "openspiel", "pettingzoo", "arena"]
)
def test_the_labs_examples_run(source):
    assert "assert" in source
    exec(source, {})
