"""Exams, glossaries and lists of questions, typed as plain text or Markdown.

The lines of a document's blocks are given roles (`folds`, `labels`, then `lists`), and read by one grammar (`grammar`):

    document  = (prose | card | key sheet)*
    card      = stem [options] [key] [explanation] | front back
    options   = the last list before the key: boxes, letters from A, numbers from 1, or lines of which one is marked
    key       = "Answer:" and what it names, on the same line or the next
    key sheet = title (number key [explanation])+

A file starts all its cards in one way, its layout: at a label, a heading, a number, and so on. A card also ends where
another's label, options or key begins, so it never holds another. A front and back with no label (`pairs`) are read
only if their layout explains the whole file.
"""
