"""Finds the picture for a title."""

from __future__ import annotations

from ghostwidgets.monsters.art import beasts, fliers, swimmers
from ghostwidgets.monsters.art.emblems import emblem
from ghostwidgets.monsters.art.features import Portrait

PORTRAITS = {
    "jackalope": beasts.JACKALOPE,
    "kappa": swimmers.KAPPA,
    "chupacabra": beasts.CHUPACABRA,
    "bunyip": swimmers.BUNYIP,
    "selkie": swimmers.SELKIE,
    "mothman": fliers.MOTHMAN,
    "yeti": beasts.YETI,
    "sphinx": beasts.SPHINX,
    "minotaur": beasts.MINOTAUR,
    "griffin": fliers.GRIFFIN,
    "hydra": beasts.HYDRA,
    "phoenix": fliers.PHOENIX,
    "basilisk": beasts.BASILISK,
    "kraken": swimmers.KRAKEN,
    "thunderbird": fliers.THUNDERBIRD,
}


def portrait(title: str) -> Portrait:
    return PORTRAITS.get(title.casefold()) or emblem(title)
