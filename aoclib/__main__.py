import sys

from aoclib.cli import main

if __name__ == "__main__":  # The workers that test a year import this file again.
    sys.exit(main())
