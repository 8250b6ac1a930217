"""The demo: the real bot in a simulated Discord, with a made-up squadron."""
