"""How much a room takes. docs/classroom.md and docs/networks.md state these."""

MAX_PUPILS = 250
MAX_EVER_JOINED = 1000
"""Those who were removed are remembered, so that they can be readmitted."""
MAX_CONNECTIONS = 900
MAX_CONNECTIONS_WITH_SELECT = 480
"""On Windows, a loop that watches more than 512 sockets fails."""
SPARE_FILES = 64
"""Of those that the system allows, so that the room can be saved and the notebook can go on."""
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
MAX_WAITING_CODES = 64
"""From one address. One more is cut off, so that guessers cannot take up every connection."""

SECONDS_BETWEEN_LOOKS = 3.0
"""At this computer's addresses, which change when it joins another network."""
SECONDS_UNTIL_ADVICE = 45.0
"""If nobody has joined by then, the teacher is shown what else to try."""

TUNNEL_START_SECONDS = 40.0
TUNNEL_SETTLE_SECONDS = 5.0
"""From the tunnel's first connection until its address is given out."""
TUNNEL_CHECK_SECONDS = 4.0
