"""Opens the devices, and runs one game after another, with the errands that interrupt them."""
