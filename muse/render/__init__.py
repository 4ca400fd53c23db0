"""Events into scripts and sheets."""
