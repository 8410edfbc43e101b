"""Makes the small models that Tablevoice ships. See docs/hearing.md."""
