"""A grid as emoji, as a PNG and in words, for every feature that shows one."""
