"""The lazy side: ladders found without a stored graph, with the standard library alone."""
