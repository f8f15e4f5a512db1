"""Running a program. This guards against accidents, and is no sandbox.

workspace.py makes a copy of the submission, commands.py says how to start its program, and
process.py runs that once, within limits. A Python program is started by way of launcher.py.
"""
