"""What day 21's droid and its search both go by."""

Script = tuple[str, ...]  # instructions such as "NOT A J"

LEAP = 4  # tiles
