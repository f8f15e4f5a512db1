"""The lecture's classic puzzles, on the search that the ladders use."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
