"""A helper that thrifty.py imports. It has no function called bot, so it does not take part."""

import ghostwidgets as gw

POINTS = {card.title: card.points for card in gw.Deck.default().cards}


def worth(titles):
    return sum(POINTS[title] for title in titles)
