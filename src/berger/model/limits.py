"""Sizes above which input is refused at once."""

MAX_ROUND_ROBIN_PLAYERS = 1000
MAX_PLAYERS = 9999
MAX_PAIRED_PLAYERS = 1000  # the Swiss engine weighs every possible pair
MAX_TEAMS = 999  # a TRF has three columns for a team's number
MAX_BOARDS = 100
MAX_ROUNDS = 9999
MAX_CYCLES = 9999
MAX_SWISS_ENTRIES = 2_000_000  # players times rounds
MAX_RATING = 9999
MEGABYTE = 1024 * 1024
MAX_PGN_BYTES = 200 * MEGABYTE
MAX_EVENT_FILE_BYTES = 200 * MEGABYTE  # the largest round robin takes 40
MAX_XLSX_UNPACKED_BYTES = 50 * MEGABYTE  # and 38 here
MAX_OTHER_BYTES = 20 * MEGABYTE
