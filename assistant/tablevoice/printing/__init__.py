"""PDFs of things to cut out and play with, at true size."""
