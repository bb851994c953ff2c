"""Exams and study notes, typed as plain text or Markdown.

The lines of a document's blocks are given roles (`labels`, then `lists`), and read by this grammar (`grammar`):

    document  = (prose | question | key sheet)*
    question  = [type] stem [options] [key] [explanation]
    stem      = ["Question 3" | "3." | heading] text
    options   = the last list before the key: boxes, letters from A, numbers from 1, or bullets of which one is right
    key       = "Answer:" and what it names, on the same line or the next
    key sheet = title (number key [explanation])+

A question ends where another's number, heading, options or key begins, so it never holds another.
"""
