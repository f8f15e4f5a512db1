"""What the students handed in.

hand_ins.py gives each student's work as a folder, and main_program.py finds the file to run in it.
They unpack zips with archives.py, sort out a Canvas download with canvas.py, and look through
folders with folder.py.
"""
