"""Proposing cards from the prose of lessons, by the shapes of its sentences, lists and tables."""
