"""The course: adjacency, the exercises and their answers, and the methods side by side."""
