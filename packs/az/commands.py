"""Prints az's commands as lines of a table, from its own parsers. It runs none of them.

    commands.py PROGRAM         the global options and the first words
    commands.py PROGRAM WORD    the commands under one of those
"""
import gc
import logging
import os
import re
import sys
import warnings

warnings.simplefilter("ignore")
os.environ.update(AZURE_CORE_COLLECT_TELEMETRY="no", AZURE_AAZ_FULL_LOAD="true")  # or only the commands that help would show are loaded

from azure.cli.core import get_default_cli, util
from azure.cli.core.commands import events
from knack.arguments import ArgumentRegistry
from knack.events import EVENT_INVOKER_POST_CMD_TBL_CREATE


class Fatal(logging.Handler):
    """az goes on without a module that does not load, and its commands would be missing."""

    def emit(self, record):
        sys.exit(record.getMessage())


util.handle_version_update = lambda: None  # it would ask the network
cli = get_default_cli()
logging.getLogger("cli.azure.cli.core").addHandler(Fatal(logging.ERROR))
cli.invocation = cli.invocation_cls(cli_ctx=cli, commands_loader_cls=cli.commands_loader_cls, parser_cls=cli.parser_cls, help_cls=cli.help_cls)
loader, parser = cli.invocation.commands_loader, cli.invocation.parser

NAME = re.compile(r"--?\w[\w.-]*")  # a few have a slip of the pen in them
COMMON = ["--help,-h", "--subscription="]  # az adds these to each command by itself


def written(action):
    names = sorted(filter(NAME.fullmatch, action.option_strings), key=lambda name: not name.startswith("--"))
    return ",".join(names) + {0: "", None: "=", 1: "=", "?": "[=]"}.get(action.nargs, "=*")


def options(parser):
    return [written(action) for action in parser._actions if any(map(NAME.fullmatch, action.option_strings))]


def load_arguments(name):
    try:
        loader.load_arguments(name)
    except ImportError as error:  # a build whose library is newer than az lacks some classes, which no parser needs
        if not getattr(error, "name_from", None):
            raise
        setattr(sys.modules[error.name], error.name_from, None)
        load_arguments(name)


def load_parser(name, command):
    """Takes the steps that az takes before it reads a call's options."""
    loader.command_table, loader.command_name, cli.invocation.data["command_string"] = {name: command}, name, name
    loader.argument_registry = ArgumentRegistry()  # or what one module says of a group would hold for the commands of another
    cli.raise_event(events.EVENT_INVOKER_PRE_LOAD_ARGUMENTS, commands_loader=loader)
    load_arguments(name)
    cli.raise_event(events.EVENT_INVOKER_POST_LOAD_ARGUMENTS, commands_loader=loader)
    cli.raise_event(EVENT_INVOKER_POST_CMD_TBL_CREATE, commands_loader=loader)
    parser.load_command_table(loader)
    return parser.subparser_map.get(name)  # none if it has expired


def main(word=None):
    inherited = options(parser.parents[0]) + COMMON
    commands = dict(loader.load_command_table([word] if word else None))
    if not word:
        print(".: --version", *(option + "^" for option in inherited))
        return print(*sorted({name.split()[0] + ":" for name in commands}), sep="\n")
    for name, command in commands.items():
        try:
            if name.split()[0] == word and (own := load_parser(name, command)):
                print(name + ":", *(option for option in options(own) if option not in inherited))
        except (ImportError, ValueError):  # this build lacks its library, so its options stay unknown, and ask
            print(name + ":")


gc.disable()  # it would take half the time, and find little
main(*sys.argv[2:])
