"""Runs the command line for `python -m quizzer`."""

from quizzer.cli.main import main

if __name__ == "__main__":
    main()
