"""What the other rules and the bots ask about a recipe, without carrying it out. Each is a bit."""

AGAIN = 1 << 0
REVERSE = 1 << 1
SKIP = 1 << 2
SEIZE = 1 << 3
BURN = 1 << 4

PASSES_UNSEEN = 1 << 5
"""Cards leave a rival's hand, and not every seat sees which."""
NEEDS_LUCK = 1 << 6

# These hold for the next lay on the stack.
GUARD = 1 << 7
RESET = 1 << 8
ODD = 1 << 9
EVEN = 1 << 10
LOWER = 1 << 11
SINGLE = 1 << 12
SET = 1 << 13
RUN = 1 << 14

BINDINGS = ODD | EVEN | LOWER | SINGLE | SET | RUN
FOR_NEXT_LAY = GUARD | RESET | BINDINGS
