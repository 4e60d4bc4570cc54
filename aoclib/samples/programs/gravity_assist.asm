; Day 2: the gravity assist. It uses only add, mul and halt, in position mode.
; By Horner's rule it works out ((noun + lift) * f0 + o0) * f1 + o1 ..., and then adds the verb.

LIFT    = 7
FACTORS = 2, 3, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3
OFFSETS = 1, 0, 1, 2, 0, 1, 1, 2, 0, 0, 1, 2

; The noun and the verb are this instruction's first two parameters. It reads them as addresses,
; so the program is over 100 cells long, and its sum is never used.
start:      add  [0], [0], [value]
            add  [start+1], [lift], [value]
            mul  [value], [factors+0], [value]
            add  [value], [offsets+0], [value]
            mul  [value], [factors+1], [value]
            add  [value], [offsets+1], [value]
            mul  [value], [factors+2], [value]
            add  [value], [offsets+2], [value]
            mul  [value], [factors+3], [value]
            add  [value], [offsets+3], [value]
            mul  [value], [factors+4], [value]
            add  [value], [offsets+4], [value]
            mul  [value], [factors+5], [value]
            add  [value], [offsets+5], [value]
            mul  [value], [factors+6], [value]
            add  [value], [offsets+6], [value]
            mul  [value], [factors+7], [value]
            add  [value], [offsets+7], [value]
            mul  [value], [factors+8], [value]
            add  [value], [offsets+8], [value]
            mul  [value], [factors+9], [value]
            add  [value], [offsets+9], [value]
            mul  [value], [factors+10], [value]
            add  [value], [offsets+10], [value]
            mul  [value], [factors+11], [value]
            add  [value], [offsets+11], [value]
            add  [value], [start+2], [0]
            halt

value:      data 0
lift:       data LIFT
factors:    data FACTORS
offsets:    data OFFSETS
