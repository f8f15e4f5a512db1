"""A file for each command, or small family of them: parse, call the library, print."""
