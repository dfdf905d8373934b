"""How much a room takes. docs/classroom.md states these."""

MAX_PUPILS = 250
MAX_EVER_JOINED = 1000
"""Those who were removed are remembered, so that they can be readmitted."""
MAX_CONNECTIONS = 900
"""A browser opens several while it loads the page. Many systems allow a program 1,024 files."""
MAX_PUPIL_NAME = 24
MAX_MESSAGE_BYTES = 4096

MESSAGES_A_SECOND = 20
MESSAGE_BURST = 100
WHOLE_SCREEN_COST = 10
"""A request that is answered with a whole picture counts as this many messages."""

QUEUE_FULL = 16
"""With this many messages unsent, a phone is sent no more pictures until it has caught up."""
QUEUE_LIMIT = 200
"""Only answers to its own messages can fill a queue this far, and then the phone is cut off."""

SECONDS_TO_JOIN = 10.0
"""For a new connection to send the room's code."""
WRONG_CODE_SECONDS = 0.2
