import re
from pathlib import Path

import typer

from stammtisch import bot
from stammtisch.cli import app

PAGE = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
SECTIONS = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])


def first_cells(section):
    return re.findall(r"`([^` ]+)[^`]*`", " ".join(re.findall(r"^\| (.*?) \| ", section, re.MULTILINE)))


def test_the_page_lists_exactly_the_commands_with_their_arguments_and_flags():
    root, real = typer.main.get_command(app), {}
    for name, command in {"": root, **root.commands}.items():
        arguments = [one.name.upper() for one in command.params if one.param_type_name == "argument"]
        flags = {flag for one in command.params if one.param_type_name == "option" for flag in one.opts}
        real[f"`{' '.join(filter(None, ['stammtisch', name, *arguments]))}`"] = flags
    listed = {
        heading: {cell for cell in first_cells(section) if cell.startswith("-")}
        for heading, section in SECTIONS.items()
        if heading != "Bots"
    }
    assert listed == real


def test_every_bot_on_the_page_exists():
    names = [name.replace(":N", ":5") for name in first_cells(SECTIONS["Bots"])[:-2]]
    assert len(names) > 5 and all(map(bot, names))
