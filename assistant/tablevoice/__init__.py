"""An offline voice assistant and narrator for tabletop play.

The public surface is the command line, its JSON and the file formats (docs/command-line.md).
Every module in this package is internal.
"""
