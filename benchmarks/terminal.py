"""Drives a command through a real pseudo-terminal, and times what comes back."""

import os
import re
import time

import pexpect

_ESCAPES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")


class Terminal:
    def __init__(self, command, home, size=(30, 100)):
        env = os.environ | {"QUIZZER_HOME": str(home), "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.since = time.perf_counter()
        self.child = pexpect.spawn(command[0], list(command[1:]), env=env, dimensions=size)
        self.child.delaybeforesend = self.child.delayafterread = None

    def wait_for(self, pattern, timeout=120):
        """Seconds from the launch or the last key until the pattern is painted, and the match."""
        painted = b""
        while True:
            painted += self.child.read_nonblocking(1 << 16, timeout)
            now = time.perf_counter()
            if match := re.search(pattern, _ESCAPES.sub(b"", painted).decode(errors="replace")):
                return now - self.since, match

    def press(self, keys, pause=0.17):
        """The pause is a quick human's, and longer than the gap between a held key's repeats."""
        self.drain(pause)
        self.since = time.perf_counter()
        self.child.send(keys)

    def drain(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            try:
                self.child.read_nonblocking(1 << 16, left)
            except (pexpect.TIMEOUT, pexpect.EOF):
                return

    def peak_megabytes(self):
        with open(f"/proc/{self.child.pid}/status") as status:
            return int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) / 1024

    def close(self):
        self.child.send("\x03")
        self.child.expect(pexpect.EOF, timeout=120)
        self.child.close()
