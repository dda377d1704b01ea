"""What every game is made of: cards, moves, rules, events, deals, views, scenes, records and words."""
