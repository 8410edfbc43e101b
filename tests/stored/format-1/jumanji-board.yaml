version: 1
paths:
  - color: red
    spaces: 12
    jungle: 4
    five or eight: 6, 9
    rhino: 2-3
  - color: blue
    spaces: 10
    jungle: 7
crossings:
  - {red: 4, blue: 7}
