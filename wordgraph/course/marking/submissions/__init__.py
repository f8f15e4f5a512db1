"""What a student handed in.

opening.py finds the main program, and own_list.py the list that it reads. They unpack zips with
archives.py, look through folders with folder.py, and read source code with sources.py.
"""
