"""Read-only package data: brackets and SQL migrations."""
