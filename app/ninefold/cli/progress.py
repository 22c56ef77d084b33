"""`ninefold progress`: the player's strength, levels and techniques."""

import json
from argparse import Namespace

from ninefold.cli.report import FINE, fail
from ninefold.core.tags import render
from ninefold.player.player import Player
from ninefold.player.report import as_document, report
from ninefold.storage.settings import load_settings


def run_progress(options: Namespace) -> int:
    """Print what Progress shows. With a file that cannot be read, any figure would be false."""
    player = Player(stores=False)
    if trouble := player.progress_trouble or player.times_trouble:
        return fail(trouble)
    if options.json:
        print(json.dumps(as_document(player)))
    else:
        print(render("\n".join(report(player, load_settings()[0].hide_strength))))
    return FINE
