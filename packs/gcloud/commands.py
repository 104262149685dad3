"""Prints gcloud's commands as lines of a table, from its own parsers. It runs none of them.

    commands.py PROGRAM         the global options and the first words
    commands.py PROGRAM WORD    the commands under one of those

The release tracks make one tree, so that a rule holds on all of them.
"""
import gc
import os
import sys
import tempfile

os.environ.update(CLOUDSDK_CORE_CHECK_GCE_METADATA="false", CLOUDSDK_CORE_DISABLE_USAGE_REPORTING="true")
lib = os.path.join(os.path.dirname(sys.argv[1]), os.pardir, "lib")
sys.path[:0] = [lib, os.path.join(lib, "third_party")]

from googlecloudsdk import gcloud_main
from googlecloudsdk.calliope import cli

# The component of a track is no more than this file. Its commands are there whether or not it is installed.
TRACK = """from googlecloudsdk.calliope import base
@base.ReleaseTracks(base.ReleaseTrack.%s)
class Track(base.Group):
  "A release track."
"""


def load_tracks(scratch):
    """Returns the root of each track, the stable one first."""
    add, prefixes = cli.CLILoader.AddReleaseTrack, []
    open(os.path.join(scratch, "__init__.py"), "w").close()

    def add_from_scratch(loader, track, _, component=None):
        folder = os.path.join(scratch, track.prefix)
        os.mkdir(folder)
        with open(os.path.join(folder, "__init__.py"), "w") as file:
            file.write(TRACK % track.id)
        add(loader, track, folder, component)
        prefixes.insert(0, track.prefix)

    cli.CLILoader.AddReleaseTrack = add_from_scratch
    root = gcloud_main.CreateCLI([])._TopElement()
    return [root] + [root.LoadSubElement(prefix) for prefix in prefixes]


def options(element):
    """Yields the first name of each option, and the option as a table writes it."""
    for flag in element.ai.flag_args:
        name = flag.option_strings[0]
        if name.startswith("---") or name.startswith("--no-") and flag.is_hidden:  # internal, or made up for every switch
            continue
        if name in ("-h", "--help", "--document") and element.GetPath()[1:]:  # each command declares these again
            continue
        mark = {0: "", "?": "[=]", "*": "=*", "+": "=*"}.get(flag.nargs, "=")
        inherited = element.is_group and not flag.do_not_propagate
        yield name, ",".join(flag.option_strings) + mark + "^" * inherited


def describe(words, parents, name):
    """Prints a command, with the options of all its tracks, and all below it."""
    versions = [version for parent in parents if (version := parent.LoadSubElement(name))]
    if not versions:
        return
    words, merged = words + [versions[0].cli_name], {}
    for version in versions:
        for first_name, option in options(version):
            merged[first_name] = max(merged.get(first_name, ""), option, key=len)  # a track may add a short name
    print(" ".join(words) + ":", *merged.values())
    groups = [version for version in versions if version.is_group]
    for name in sorted({name for group in groups for name in group.AllSubElements()}):
        describe(words, groups, name)


def main(word=None):
    with tempfile.TemporaryDirectory() as scratch:
        root, *others = tracks = load_tracks(scratch)
        if word:
            return describe([], tracks, word)
        print(".:", *dict(options(root)).values())
        for name in sorted(root.AllSubElements()):
            if any(track.name == name for track in others):
                print(name + ": %is=.")
            elif any(track.LoadSubElement(name) for track in tracks):
                print(name.replace("_", "-") + ":")


gc.disable()  # it would take half the time, and find little
main(*sys.argv[2:])
