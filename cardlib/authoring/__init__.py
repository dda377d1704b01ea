"""What a game is written with: its tips, search, drills, experiments and exercises."""
