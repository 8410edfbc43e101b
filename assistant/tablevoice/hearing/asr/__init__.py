"""Speech recognisers, behind the interface in recogniser.py."""
