"""What is kept from one evening to the next, apart from saved games and voice prints."""
