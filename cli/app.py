"""The table of commands. Only the one that is run gets imported and built."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

import wordgraph

from .options.groups import with_groups
from .show import flags

COMMANDS = {  # name: (module, heading in the help)
    "path": ("path", "Ladders"),
    "neighbors": ("around", "Ladders"),
    "farthest": ("around", "Ladders"),
    "check": ("check", "Ladders"),
    "generate": ("generate", "Ladders"),
    "play": ("play", "Ladders"),
    "lists": ("lists", "The graph"),
    "stats": ("stats", "The graph"),
    "measure": ("measure", "The graph"),
    "components": ("islands", "The graph"),
    "longest": ("islands", "The graph"),
    "draw": ("draw", "The graph"),
    "export": ("export", "The graph"),
    "prep": ("prep", "The course"),
    "matrix": ("matrices", "The course"),
    "adjacency": ("matrices", "The course"),
    "lab": ("lab", "The course"),
    "batch": ("batch", "The course"),
    "mark": ("mark", "The course"),
    "puzzle": ("puzzle", "The course"),
}

_READING_PANELS = ("Reading a file", "Letters")  # headings in the help
_EXPLAINING_THEM = ("lists", "measure")  # the commands of those who have unusual lists


class Command(TyperCommand):
    """A command whose help only names the options that few need, so that its own stay in sight."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        options: list[Any] = self.params
        named_only = [option for option in options if option.rich_help_panel in _READING_PANELS]
        if named_only and self.name not in _EXPLAINING_THEM:
            names = ", ".join(option.opts[0] for option in named_only)
            self.epilog = f"More options, which wordgraph lists --help explains: {names}."
            for option in named_only:
                option.hidden = True
        super().format_help(ctx, formatter)


class LazyGroup(TyperGroup):
    """A group of commands that imports a command's module when that command is asked for."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            self.commands = dict.fromkeys(COMMANDS, self)  # typer suggests from these names
            return None
        module, panel = COMMANDS[cmd_name]
        command: Any = typer.main.get_command(_imported(module, cmd_name))
        command.name = cmd_name
        command.rich_help_panel = panel
        flags.learn(command)
        return command


def _imported(module: str, name: str) -> typer.Typer:
    """A command is a function in its module, or a whole Typer if it has subcommands."""
    found = getattr(import_module(f".commands.{module}", __package__), name)
    if isinstance(found, typer.Typer):
        return found
    single = typer.Typer(add_completion=False)
    single.command(name, cls=Command)(with_groups(found))
    return single


app = typer.Typer(
    cls=LazyGroup,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"wordgraph {wordgraph.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Word ladders and the graph behind them.

    \b
    wordgraph path söt sur
    wordgraph path cold warm -w english --all
    wordgraph draw söt --open
    """
