# The names that storylines never have: see coined_word.
word_coined: [<<coined_head_a><coined_tail_b>|<coined_head_b><coined_tail_a>>]
