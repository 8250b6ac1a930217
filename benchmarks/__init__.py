"""Timings of the real process against the stand-in for Discord. Run: python -m benchmarks"""
