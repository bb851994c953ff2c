"""Readers and writers of other tools' files. `registry` lists them all."""
