"""The `quizzer` command. A subcommand's module is imported only when it runs."""

import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from quizzer.app.signals import on_stop
from quizzer.model.errors import QuizzerError, did_you_mean

# Python's 700 makes the collector run hundreds of times while a launch imports Textual.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

COMMANDS = {
    "study": "Study what is due.",
    "course": "List, read or study the lessons.",
    "drill": "Answer fresh generated problems without end.",
    "exam": "Sit a mock exam.",
    "plan": "Set an exam date and a daily budget.",
    "report": "Show progress and what to do next.",
    "due": "Print what is due, on one line.",
    "decks": "List decks, or organise them in folders.",
    "settings": "Show or change settings, also for one deck or folder.",
    "spread": "Spread a backlog of reviews over the coming days.",
    "cards": "List and search cards.",
    "new": "Write a starter deck.",
    "add": "Add a card to a deck.",
    "edit": "Move, tag, delete or reschedule many cards.",
    "lint": "Check decks for problems.",
    "preview": "See a deck as a learner does, while editing it.",
    "schema": "Print the deck format's JSON Schema.",
    "generate": "Write out fresh problems.",
    "import": "Bring in decks and history from other tools.",
    "export": "Write decks or history for other tools.",
    "sync": "Share progress through a folder.",
    "backup": "Write an archive of progress, settings and decks.",
    "restore": "List backups, or go back to one.",
    "check": "Verify the progress store.",
    "completion": "Print a shell's completion script.",
}


class _Commands(click.Group):
    """The group of subcommands. It loads each when it is needed, and turns errors into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if not ctx.resilient_parsing and not cmd_name.startswith("-"):
                hint = did_you_mean(cmd_name, COMMANDS) or f"To study a deck: quizzer study {cmd_name}"
                ctx.fail(f"There is no command '{cmd_name}'. {hint}")
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"quizzer.cli.{module}").command
        command.short_help = COMMANDS[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from quizzer.cli.output import say

        try:
            return super().invoke(ctx)
        except QuizzerError as error:
            say(str(error))
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
            ctx.exit(0)
        except OSError as error:
            say(f"{error.filename}: {error.strerror}" if error.filename else f"Stopped: {error.strerror or error}.")
        except KeyboardInterrupt:
            ctx.exit(130)
        except UnicodeEncodeError as error:  # stray bytes in an argument, or in a name from an old disk or archive
            say(f"'{error.object[:200]}' is not valid UTF-8. If it is a file's name, rename the file.")
        except (ValueError, LookupError, TypeError, ArithmeticError):  # as a garbled row would cause
            from quizzer.app.backup.checks import blame_the_store

            if not (fault := blame_the_store()):
                raise
            say(fault)
        raise click.exceptions.Exit(1)


@click.group(
    "quizzer", cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="quizzer", prog_name="quizzer")
@click.pass_context
def quizzer(ctx: click.Context) -> None:
    """Quizzes and flashcards with spaced repetition. With no command, opens the home screen.

    Example: quizzer study ml-glossary
    """
    if ctx.invoked_subcommand is None:
        from quizzer.cli.study import open_home

        open_home(ctx)


def main() -> None:
    """Run the command, with standard streams that take any text."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _open_closed_streams()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # pipes on Windows default to a code page that lacks most of Unicode
            stream.reconfigure(encoding="utf-8", errors="replace")
    with on_stop(sys.exit):
        # On Windows, click would expand *, ~ and %NAME% in every argument, the text of a card included.
        quizzer(prog_name="quizzer", windows_expand_args=False)


def _open_closed_streams() -> None:
    """Put the null device in place of each standard stream that the caller closed, as with `<&-`.

    They are opened in order, so that each gets its own descriptor, which the store could otherwise be given.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (it stays open until the process ends)
