"""The screens of `/score` and `/make-tests`."""
