"""Putting cases to a program, and judging each answer by itself.

asking.py has the ways of giving it the words. exam.py is what the two exams share: ladders.py for a
search, and children.py for the lab's first version.
"""
