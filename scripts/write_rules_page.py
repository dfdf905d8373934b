"""Writes docs/rules.md and its pictures from the texts that `gw.rulebook` shows."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import ghostwidgets as gw
from ghostwidgets.core.access import rules_type_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.ruletext import SHARED_RULES
from ghostwidgets.teaching.illustrations import illustrations
from ghostwidgets.teaching.rulebook import ABOUT, MARKS, markdown

DOCS = Path(__file__).resolve().parent.parent / "docs"
GAMES: tuple[type[AnyGame], ...] = (gw.TreasureHunters, gw.Monsters)


def picture_path(rule: str) -> str:
    return f"images/rule-{rule}.png"


def _picture(game_type: type[AnyGame], rule: str) -> str:
    drawn = illustrations(game_type).get(rule)
    return f"![{drawn.caption}]({picture_path(rule)})\n\n*{drawn.caption}*" if drawn else ""


def page() -> str:
    paragraphs = [
        "# The rules",
        "<!-- Written by scripts/write_rules_page.py from each game's rulebook.py. -->",
        ABOUT,
        "\n".join(f"- **{mark}:** {meaning}" for mark, meaning in MARKS.items()),
        "Events, refusals and lessons cite a rule by the id that follows its text. In a notebook, "
        "`gw.rulebook(gw.TreasureHunters)` and `gw.rulebook(gw.Monsters)` show the same text, "
        "without the rules that only [decks](decks.md) and [houses](houses.md) of your own bring. "
        "`gw.rulebook(game)` has those that this game needs.",
    ]
    for game_type in GAMES:
        rules = rules_type_of(game_type)
        texts = markdown(tuple(rules.rule_texts()), partial(_picture, game_type))
        paragraphs += [f"## {rules.title}", *texts]
    paragraphs += ["## Both games", *markdown(SHARED_RULES, lambda _: "")]
    return "\n\n".join(paragraphs) + "\n"


def main() -> None:
    (DOCS / "images").mkdir(parents=True, exist_ok=True)
    (DOCS / "rules.md").write_text(page(), encoding="utf-8", newline="\n")
    for game_type in GAMES:
        for rule, drawn in illustrations(game_type).items():
            (DOCS / picture_path(rule)).write_bytes(drawn.png)


if __name__ == "__main__":
    main()
