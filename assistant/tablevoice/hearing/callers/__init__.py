"""Who made each call, and when it began: by name, by voice, or by seat."""
