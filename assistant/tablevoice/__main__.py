from tablevoice.cli import main

main()
