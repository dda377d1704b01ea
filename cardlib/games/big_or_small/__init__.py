"""Big or Small: is the next card above 7, or below?"""
