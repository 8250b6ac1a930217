"""The vehicle list: fetching it, and finding vehicles in what people type."""
