"""Tells Western European text from text in another code page that was read as Windows-1252.

A file does not say which code page it is in. Detectors such as chardet need far more text than a
deck holds, and get many short Western files wrong, so nothing here guesses at another code page.
"""

from __future__ import annotations

import re
from contextlib import suppress

from ghostwidgets.core.errors import shown

WESTERN = "cp1252"
_OTHERS = [f"cp{number}" for number in (1250, 1251, 1253, 1254, 1255, 1256, 932, 936, 949, 950)]

_ALPHABETS = [
    set(letters)
    for letters in (
        "àâæçéèêëîïôœùûüÿ",  # French
        "áàâãçéêíóôõúü",  # Portuguese
        "áàçéèíìïñóòúùü",  # Spanish, Catalan, Italian and Gaelic
        "äåæéöøüßõšž",  # German, the Nordic languages and Estonian
        "áäéèêëíïóôöúûü",  # Dutch and Afrikaans
        "áæðéíóöœúýþ",  # Icelandic and Old Norse
        "áäéíóôúýšž",  # What Czech and Slovak share with Windows-1252
    )
]
_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
_LETTER = f"[A-Za-z{_ACCENTED}]"
_SYMBOLS = "¡¢£¤¥¦§¨¬¯±µ¶¸¹³¼½¾¿÷ƒˆ˜‰‡"
_MARKS = "‚„‹›«»©®°ªº"
_WORD = re.compile(f"[A-Za-z{_ACCENTED}{_SYMBOLS}{_MARKS}]+")
_NOT_WESTERN = re.compile(
    "|".join(
        (
            f"^(?![ÄÅÆÖØÜäåæöøüß]+$)[{_ACCENTED}]{{3,}}$",  # Cyrillic, Greek, Hebrew or Arabic
            f"{_LETTER}[{_SYMBOLS}]+{_LETTER}",  # Polish: Po³udnica
            f"[£¥¨¯¸¹³¤¦¬ƒˆ˜‰]{_LETTER}",  # Polish: ¯mij
            f"[{_ACCENTED}][{_SYMBOLS}]|[¢§±¶¼½¾÷‡][{_ACCENTED}]",  # East Asian
            f"{_LETTER}[{_MARKS}]+[{_ACCENTED}]",  # East Asian
            "[Èè][aeok]",  # Czech: Èert
            "ý.*ý",  # Turkish: Alkarýsý
        )
    )
)
_LONGEST_WORD = 80


def garbled_word(text: str) -> str | None:
    """The first word that no Western language would spell so, such as "Äîìîâîé"."""
    for match in _WORD.finditer(text):
        word = match[0][:_LONGEST_WORD]
        if word.isascii():
            continue
        accents = set(re.findall(f"[{_ACCENTED}]", word.lower()))
        if _NOT_WESTERN.search(word) or not any(accents <= each for each in _ALPHABETS):
            return word
    return None


def readings(word: str) -> list[str]:
    """What a garbled word says in other code pages, for a person to choose from."""
    found = []
    for encoding in _OTHERS:
        with suppress(UnicodeError):
            if (reading := word.encode(WESTERN).decode(encoding)).isalpha() and reading != word:
                found.append(f'"{encoding}" gives {shown(reading)}')
    return found
