"""Houses on the largest plan, each awkward to draw in its own way."""

import ghostwidgets as gw

SIDE = 250

# What lies at (column, row), under a first row that is all room A.
PLANS = {
    "one room": lambda x, y: "A",
    "all outside": lambda x, y: "@",
    "chequered outside": lambda x, y: "@."[(x + y) % 2],
    "comb": lambda x, y: "A" if x % 2 else ".",
    "maze": lambda x, y: "A" if x % 4 == 0 or ((x + y) % 2 == 0 and x % 2) else ".",
    "200 doors": lambda x, y: str(x + 1) if y == 100 and x < 200 else "A",
}


def large_house(name):
    rows = [["A"] * SIDE, *([PLANS[name](x, y) for x in range(SIDE)] for y in range(1, SIDE))]
    rows[0][-1] = "@"
    if name == "comb":
        rows[1][-2] = "A"
    squares = [word for row in rows for word in row if word.isdigit()]
    return gw.House(
        plan=[" ".join(row) for row in rows],
        doors={"plain": ["@-A", *(f"A-{square}" for square in squares)]},
        jewels=["A"],
        hauntings_to_lose=1,
    )
