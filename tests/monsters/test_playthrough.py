"""One whole game in words, so that a change to a rule or a sentence shows as a diff.

To accept a change: python -m tests.monsters.test_playthrough
"""

from pathlib import Path

import ghostwidgets as gw

STORED = Path(__file__).with_name("playthrough.txt")
MARK = "> "


def playthrough(decisions):
    """The decisions are read from the stored text, so a better bot changes nothing here."""
    game = gw.Monsters(players=3, seed=3)
    lines = [str(game.state), ""]
    while not game.outcome:
        lines.append(f"  may: {' | '.join(game.legal_moves())}")
        events = game.play(decisions.pop(0)) if decisions else game.step()
        lines.append(MARK + game.played[-1])
        lines += [f"  [{event.rule}] {event}" for event in game.events("all")[-len(events) :]]
        if game.outcome or len(game.played) % 20 == 0:
            lines += ["", str(game.state), ""]
    return "\n".join(lines)


def stored_decisions():
    lines = STORED.read_text(encoding="utf-8").splitlines()
    return [line.removeprefix(MARK) for line in lines if line.startswith(MARK)]


def test_playthrough():
    assert playthrough(stored_decisions()) == STORED.read_text(encoding="utf-8")


if __name__ == "__main__":
    STORED.write_text(playthrough(stored_decisions()), encoding="utf-8")
