format: jb-book
root: book/index
parts:
  - caption: Find your way
    chapters:
      - file: book/how-to-read
      - file: book/threads
      - file: book/techniques
      - file: book/own-input
      - file: book/testing
  - caption: "Days 1–9: Building a computer"
    chapters:
      - file: notebooks/day01
      - file: notebooks/day02
      - file: notebooks/day03
      - file: notebooks/day04
      - file: notebooks/day05
      - file: notebooks/day06
      - file: notebooks/day07
      - file: notebooks/day08
      - file: notebooks/day09
  - caption: "Days 10–17: Robots and patterns"
    chapters:
      - file: notebooks/day10
      - file: notebooks/day11
      - file: notebooks/day12
      - file: notebooks/day13
      - file: notebooks/day14
      - file: notebooks/day15
      - file: notebooks/day16
      - file: notebooks/day17
  - caption: "Days 18–25: Too big to try it all"
    chapters:
      - file: notebooks/day18
      - file: notebooks/day19
      - file: notebooks/day20
      - file: notebooks/day21
      - file: notebooks/day22
      - file: notebooks/day23
      - file: notebooks/day24
      - file: notebooks/day25
  - caption: Appendices
    chapters:
      - file: notebooks/inside_intcode
      - file: notebooks/fast_intcode
      - file: notebooks/compiling
  - caption: About the book
    chapters:
      - file: book/reference
      - file: book/speed
      - file: book/contributing
      - file: book/credits
