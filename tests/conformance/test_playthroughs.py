"""One whole game of each in words, so that a change to a rule or a sentence shows as a diff.

To accept a change: python -m tests.conformance.test_playthroughs
"""

from pathlib import Path

import pytest

import ghostwidgets as gw
from tests.monsters.random_decks import EVERY_STEP

FOLDER = Path(__file__).with_name("playthroughs")
GAMES = {
    FOLDER / "treasure-hunters.txt": gw.TreasureHunters(players=3, advanced=True, seed=3),
    FOLDER / "monsters.txt": gw.Monsters(players=3, seed=3),
    FOLDER / "monsters-recipes.txt": gw.Monsters(deck=EVERY_STEP, seed=3, stalemate_turns=30),
}
MARK = "> "


def played_again(file):
    """The decisions are read from the stored text, so a better bot changes nothing here."""
    stored = file.read_text(encoding="utf-8").splitlines()
    decisions = [line.removeprefix(MARK) for line in stored if line.startswith(MARK)]
    game = GAMES[file].copy()
    lines = [str(game.state), ""]
    while not game.outcome:
        if game.to_play is None:
            events = game.step()
        else:
            lines.append(f"  may: {' | '.join(game.legal_moves())}")
            events = game.play(decisions.pop(0)) if decisions else game.step()
            lines.append(MARK + game.played[-1])
        lines += [f"  [{event.rule}] {event}" for event in game.events("all")[-len(events) :]]
        if game.outcome or len(game.played) % 40 == 0:
            lines += ["", str(game.state), ""]
    return "\n".join(lines)


@pytest.mark.parametrize("file", GAMES, ids=lambda file: file.stem)
def test_playthrough(file):
    assert played_again(file) == file.read_text(encoding="utf-8")


if __name__ == "__main__":
    for each in GAMES:
        each.write_text(played_again(each), encoding="utf-8")
