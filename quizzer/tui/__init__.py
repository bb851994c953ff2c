"""The Textual app."""

import os

# Textual paints only when something has changed, but then waits for up to two frames. At its usual 60 frames a second,
# that is 25 of the 50 ms that a key of a search may take. It reads this setting when it is imported.
os.environ.setdefault("TEXTUAL_FPS", "500")
