"""What to ask a program.

word_file.py is the list as a program meets it, case.py says which questions about it are fair, and
choosing.py picks some twenty of them, with long_queue.py. twin.py makes up a list that shows any
lost word.
"""
