"""Makes the small models that Tablevoice ships, from synthetic speech only. See docs/hearing.md."""
