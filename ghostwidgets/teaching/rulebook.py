"""A game's rules as a page: HTML for a notebook, Markdown for the docs, and plain text."""

from __future__ import annotations

import base64
import textwrap
from collections.abc import Callable, Iterator
from html import escape

from ghostwidgets.core import checks
from ghostwidgets.core.access import rules_type_of
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.languages.choosing import LanguageName, language_named
from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.wording.phrases import joined, listed, phrase
from ghostwidgets.core.wording.ruletext import SHARED_RULES, RuleText, Sentence
from ghostwidgets.teaching.illustrations import Illustration, illustrations

ABOUT = phrase(
    "These are the rules in our own words, and they are unofficial. A mark covers one sentence, "
    "and shows that it does not come from the published rule text."
)
MARKS = {
    "Reported": phrase(
        "Reviews or fan implementations say so. We have not checked a printed copy."
    ),
    "Ruling": phrase("Nothing that we found settles it, so this is our decision."),
}
_MARK_NAMES = {"Reported": phrase("Reported"), "Ruling": phrase("Ruling")}
_OWN_COMPONENTS = {
    "deck": phrase("This game has a deck of its own."),
    "house": phrase("This game has a house of its own."),
}

# An untrusted notebook drops style sheets, so all style is inline. The text takes the page's own
# colour and the tints are translucent, which suits a light page and a dark one alike.
_PURPLE = "rgba(135,105,220,{})"
_MARK_COLOURS = {
    "Reported": ("#17639b", "rgba(60,150,225,0.17)"),
    "Ruling": ("#8a5200", "rgba(255,182,39,0.2)"),
}
_CARD = (
    f"margin:10px 0;padding:12px 16px;border-radius:10px;background-color:{_PURPLE.format(0.09)}"
)


class Rulebook:
    """A game's rules, from `gw.rulebook`. A notebook shows them as a page, and `print` as text."""

    def __init__(
        self, game_type: type[AnyGame], game: AnyGame | None = None, language: Language = ENGLISH
    ) -> None:
        rules = rules_type_of(game_type).with_options(game.options if game else {})
        self.title = rules.title
        self.rules: tuple[RuleText, ...] = tuple(rules.rules_in_play())
        self._game_type, self._language = game_type, language
        self._about = language.say(joined([ABOUT, _differences(game)]) if game else ABOUT)

    def __repr__(self) -> str:
        language, say = self._language, self._language.say
        legend = (f"[{say(_MARK_NAMES[mark])}] {say(meaning)}" for mark, meaning in MARKS.items())
        paragraphs = [
            say(self.title).upper(),
            _wrapped(self._about),
            "\n".join(map(_wrapped, legend)),
        ]
        for rule in (*self.rules, *SHARED_RULES):
            lines = [_wrapped(_marked(one, "[{}] ", language), "  - ") for one in rule.sentences]
            paragraphs.append("\n".join([say(rule.title), *lines, f"  {say(_id_line(rule))}"]))
        return "\n\n".join(paragraphs)

    def _repr_html_(self) -> str:
        language = self._language
        pictures = illustrations(self._game_type, language)
        heading = phrase("{game}: the rules", game=self.title)
        legend = "".join(
            f'<div style="margin-top:6px">{_sentence(Sentence(meaning), mark, language)}</div>'
            for mark, meaning in MARKS.items()
        )
        cards = "".join(
            _card(rule, pictures.get(rule.id), language) for rule in (*self.rules, *SHARED_RULES)
        )
        return (
            f'<div class="gw-rulebook" lang="{language.code}" '
            'style="max-width:860px;font-size:15px;line-height:1.6">'
            '<div style="padding:18px 20px;border-radius:10px;background-color:#3b2d6b">'
            '<h2 style="margin:0;font-size:28px;font-weight:bold;color:#ffffff">'
            f"{escape(language.say(heading))}</h2></div>"
            f'<div style="margin:12px 16px 16px">{escape(self._about)}{legend}</div>{cards}</div>'
        )


@checks.known_keywords("keyword")
def rulebook(game: type[AnyGame] | AnyGame, *, language: LanguageName = None) -> Rulebook:
    """The rules of a game, to read as an illustrated page in a notebook or to `print`.

    Pass `gw.TreasureHunters` or `gw.Monsters`. Pass a game instead, and the page also says which
    of its options differ from the usual ones:

        gw.rulebook(gw.Monsters)
        print(gw.rulebook(gw.TreasureHunters(hauntings_to_lose=4)))

    `language` is "es", "de", "fr", or the path of a .po file.
    Raises a GhostError for anything else.
    """
    if isinstance(game, Game):
        return Rulebook(type(game), game, language_named(language))
    if isinstance(game, type) and issubclass(game, Game) and game is not Game:
        return Rulebook(game, None, language_named(language))
    raise BadValue(
        f"gw.rulebook takes gw.TreasureHunters, gw.Monsters or a game, not {shown(game)}."
    )


def _differences(game: AnyGame) -> str:
    usual = type(game)(seed=0).options
    changed = {
        name: it for name, it in game.options.items() if name != "players" and it != usual[name]
    }
    if not changed:
        return ""
    sentences = [phrase("These rules give the usual numbers.")]
    if options := [f"{name}={it}" for name, it in changed.items() if name not in _OWN_COMPONENTS]:
        # Translators: {options} are as a teacher types them, such as hauntings_to_lose=4.
        sentences.append(phrase("This game has {options}.", options=listed(options)))
    return joined([*sentences, *(_OWN_COMPONENTS.get(name, "") for name in changed)])


def markdown(rules: tuple[RuleText, ...], picture: Callable[[str], str]) -> Iterator[str]:
    """Paragraphs. `picture` gives the Markdown for a rule id's picture, or nothing."""
    for rule in rules:
        yield f"### {rule.title}"
        yield "\n".join(_wrapped(_marked(one, "**{}:** "), "- ") for one in rule.sentences)
        if image := picture(rule.id):
            yield image
        yield f"Rule id: `{rule.id}`"


def _marked(sentence: Sentence, form: str, language: Language = ENGLISH) -> str:
    mark = form.format(language.say(_MARK_NAMES[sentence.mark])) if sentence.mark else ""
    return mark + language.say(sentence.text)


def _id_line(rule: RuleText) -> str:
    return phrase("Rule id: {id}", id=rule.id)


def _wrapped(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(
        text, 96, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )


def _card(rule: RuleText, illustration: Illustration | None, language: Language) -> str:
    title, id_line = (escape(language.say(text)) for text in (rule.title, _id_line(rule)))
    words = (
        '<div style="flex-grow:1;flex-basis:280px">'
        f'<h3 style="margin:0 0 4px;font-size:18px;font-weight:bold">{title}</h3>'
        f"{' '.join(_sentence(one, one.mark, language) for one in rule.sentences)}"
        f'<div style="margin-top:4px;font-size:12px;opacity:0.75">{id_line}</div></div>'
    )
    figure = _figure(illustration) if illustration else ""
    return f'<div style="display:flex;flex-wrap:wrap;gap:16px;{_CARD}">{words}{figure}</div>'


def _sentence(sentence: Sentence, mark: str | None, language: Language) -> str:
    words = escape(language.say(sentence.text))
    if mark is None:
        return words
    name, meaning = (escape(language.say(texts[mark])) for texts in (_MARK_NAMES, MARKS))
    solid, tint = _MARK_COLOURS[mark]
    return (
        f'<span title="{meaning}" '
        f'style="padding:2px;border-radius:4px;background-color:{tint}">'
        f'<b style="padding:1px 6px;border-radius:4px;font-size:12px;color:#ffffff;'
        f'background-color:{solid}">{name}</b> {words}</span>'
    )


def _figure(illustration: Illustration) -> str:
    source = "data:image/png;base64," + base64.b64encode(illustration.png).decode()
    caption = escape(illustration.caption)
    return (
        f'<div style="width:{illustration.width}px;max-width:100%">'
        f'<img src="{source}" alt="{escape(illustration.description)}" '
        'style="display:block;margin:0;width:100%;border-radius:8px">'
        f'<div style="margin-top:4px;font-size:13px;font-style:italic">{caption}</div></div>'
    )
