"""Chofugo, also known as Daifugo or President."""
