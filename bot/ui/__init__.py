"""All that a user sees in Discord."""
