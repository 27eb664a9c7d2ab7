"""Pure functions from a state, a language and a theme to what a person sees."""
