"""What a program's output says."""
