"""The part of the store that uses plain `sqlite3` and SQL strings.

Importing SQLModel takes 0.3 s, which is as long as a whole launch. So this folder has the connection, and what a launch
(also after a deck was edited), `due`, completion, an answer and an import need. It also has bulk copying, migration
and rescue.
"""
