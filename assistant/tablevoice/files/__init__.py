"""Reading what people write, keeping what must outlast the program, and downloads."""
