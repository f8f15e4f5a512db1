"""The views. Each turns words or states into a Picture, with its geometry finished."""
