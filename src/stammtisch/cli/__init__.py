"""The `stammtisch` command. A command imports heavy things inside its function, so that help is quick."""

import typer

from stammtisch.cli import arena, backup, play, replay, review, serve, train

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.callback(invoke_without_command=True)(serve.open_in_browser)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(play.play)
app.command()(replay.replay)
app.command()(review.review)
app.command()(arena.arena)
app.command()(train.train)


def main() -> None:
    app(prog_name="stammtisch")
