"""Benchmarks and data builds; run each as `python -m tools.NAME`."""
