"""A model served from this process. All of it needs the `local` extra."""
