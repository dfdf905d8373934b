"""How large things may be. Compiled records are sized by these, so they are checked on entry."""

MAX_SEATS = 12
MAX_CARDS = 512
MAX_TITLES = 64
MAX_ROOMS = 26
MAX_SQUARES = 200
MAX_STEPS = 100_000
MAX_GIF_STEPS = 2_000
MAX_FILE_BYTES = 20 * 2**20
MAX_COMMENT_LENGTH = 100_000
MAX_COMMENT_BYTES = 15 * 2**20  # All together. The rest of a file is for the moves.
MAX_REPORT_BYTES = 4 * 2**20  # All of a game's together. They count as comments too.
MAX_REPORT_MOVES = 32
MAX_REPORT_FIGURES = 8
MAX_REPORT_WORD = 40
MAX_REPORT_NOTE = 500
MAX_NAME_LENGTH = 60
MAX_MOVE_LENGTH = 50_000
