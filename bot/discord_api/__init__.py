"""Requests to Discord, their limits and their failures."""
