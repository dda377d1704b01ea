"""What a seat sees and does, as plain data: a message in, a frame out. Nothing here imports Jupyter."""
