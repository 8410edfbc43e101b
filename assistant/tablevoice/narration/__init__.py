"""From events to spoken lines, voices and sounds."""
