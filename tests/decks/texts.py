"""Texts that YAML has a way of damaging."""

from hypothesis import strategies as st

PIECES = [
    *"#:-?,[]{}&*!|>'\"%@`\\=~ \t\n\r\0\x1b\x7f\x85\xa0\u2028\u202e\u3000\ufeff\uffff",
    *(" #", ": ", "- ", "\n\n", "\n  ", "\n- ", "---", "...", "<<", "\\frac", "\\n", "C:", "1,000", "0.10", "010"),
    *("No", "null", "true", "2030-13-45", "1:30", "a", "word", "é", "日本語", "😀", "cards:", "\U0010ff00"),
]
any_text = st.one_of(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), st.text(max_size=12))
card_text = any_text.filter(str.strip)
