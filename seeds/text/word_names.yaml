# The names that storylines never have: see coined_word and coined_number.
word_coined: [<<coined_head_a><coined_tail_b>|<coined_head_b><coined_tail_a>>]
word_number: [<100..999><1|3|5|7|9>]
