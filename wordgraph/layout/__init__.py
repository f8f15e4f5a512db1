"""Where things go in a picture, and nothing else: the map, layers, rings, trees and routes."""
