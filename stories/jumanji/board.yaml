# Our own board for --board virtual. docs/your-own-files.md explains the format.
# START is space 0, the center comes after the last space, and every space that is not listed is blank.
version: 1

paths:
  - color: red
    spaces: 42
    jungle: 11, 27, 38
    five or eight: 7, 15, 21, 30, 40
    rhino: 4, 9, 13, 18, 25, 34, 37
  - color: blue
    spaces: 42
    jungle: 11, 27, 38
    five or eight: 7, 15, 21, 30, 40
    rhino: 4, 9, 13, 18, 25, 34, 37
  - color: green
    spaces: 42
    jungle: 11, 27, 38
    five or eight: 7, 15, 21, 30, 40
    rhino: 4, 9, 13, 18, 25, 34, 37
  - color: yellow
    spaces: 42
    jungle: 11, 27, 38
    five or eight: 7, 15, 21, 30, 40
    rhino: 4, 9, 13, 18, 25, 34, 37

# Each line is one space that two paths share.
crossings:
  - {red: 23, blue: 32}
  - {blue: 23, green: 32}
  - {green: 23, yellow: 32}
  - {yellow: 23, red: 32}
