"""High and Low: is your card higher than the one shown, or lower?"""
