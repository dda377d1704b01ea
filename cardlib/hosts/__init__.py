"""Hosts other than Jupyter. A host carries messages and offers storage, and knows nothing of cards."""
