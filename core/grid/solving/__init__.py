"""Propagation on a bitboard, then search."""
