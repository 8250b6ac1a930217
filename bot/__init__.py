"""Furball: battle ratings and free-for-all leaderboards for Discord."""
