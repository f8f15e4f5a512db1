"""All that is printed: the terminal, tables, boards, notes and progress."""
