"""`python -m wary` is the wary command."""

from wary._java import main

main()
