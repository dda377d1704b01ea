"""What is shown, and what can be done. A screen takes a message and gives a frame, and knows nothing of its host."""
