"""From wrong answers to the mistakes behind them.

diagnosis.py groups the wrong answers. suspicions.py says what to suspect of each, and with
lost_steps.py tests that on the made-up lists of small_lists.py. shrinking.py finds a few words that
show a mistake, whether or not its cause is known.
"""
