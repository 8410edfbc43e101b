"""The rules of Jumanji, on the family's own board or on one that the assistant keeps."""
