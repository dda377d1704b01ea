"""Pig's Tail has something to decide only when cards can be laid from the hand, or put back with a joker."""

from cardlib.games.families.ring_search import RingImagining

Search = RingImagining
