"""`python -m muse`."""

from muse.cli.main import main

main()
