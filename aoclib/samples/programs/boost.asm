; Day 9: BOOST. Input 1 tests what is new today, and input 2 runs a recursive calculation.
; A test that fails outputs the instruction that it tried. If all pass, the keycode is the only output.

A       = 21                ; A is less than B
B       = 34
PRODUCT = 714
WIDE    = 123456789
SQUARE  = 15241578750190521 ; of WIDE: odd and over 2**53, so no float holds it
SERIAL  = 12345
FAR     = 5000              ; an address well past the end of the program
EAST    = 8
SOUTH   = 8
BEARING = 50000

; The base moves in all three modes, and ends at the stack, just past the program.
            arb  frame-1
            arb  [one]
            arb  [rb+0]
read:       in   [rb+0]
            eq   [stack], 2, [result]
            jnz  [result], boost
            eq   [stack], 1, [result]
            jnz  [result], wide1
            out  [read]                         ; a wrong base, or a wrong address for the input
            halt

; Large numbers.
wide1:      mul  WIDE, WIDE, [big]
            lt   SQUARE-1, [big], [result]
            jz   [result], narrow
            add  [big], 1-SQUARE, [result]
            eq   [result], 1, [result]
            jnz  [result], far1
narrow:     out  [wide1]

; Memory past the program starts as 0, and keeps what it is given.
far1:       eq   [FAR], 0, [result]
            jnz  [result], far2
            out  [far1]
far2:       copy A, [FAR+1]
            eq   [FAR+1], A, [result]
            jnz  [result], reading
            out  [far2]

; Reading in relative mode. The base goes up and comes down: then [rb-1] is A and [rb+1] is B.
reading:    copy A, [stack+4]
            copy B, [stack+6]
            copy -A, [stack+7]
            arb  8
down:       arb  -3
            eq   [rb-1], A, [result]
            jnz  [result], read1
            out  [down]
read1:      add  [rb-1], B, [result]
            eq   [result], A+B, [result]
            jnz  [result], read2
            out  [read1]
read2:      add  A, [rb+1], [result]
            eq   [result], A+B, [result]
            jnz  [result], read3
            out  [read2]
read3:      mul  [rb-1], [rb+1], [result]
            eq   [result], PRODUCT, [result]
            jnz  [result], read4
            out  [read3]
read4:      lt   [rb+2], -A+1, [result]
            jnz  [result], read5
            out  [read4]
read5:      lt   -A+1, [rb+2], [result]
            jz   [result], read6
            out  [read5]
read6:      eq   [rb+1], B, [result]
            jnz  [result], read7
            out  [read6]
read7:      eq   B, [rb+1], [result]
            jnz  [result], write1
            out  [read7]

; Writing in relative mode, checked in position mode.
write1:     add  A, B, [rb+3]
            eq   [stack+8], A+B, [result]
            jnz  [result], write2
            out  [write1]
write2:     mul  A, B, [rb+3]
            eq   [stack+8], PRODUCT, [result]
            jnz  [result], write3
            out  [write2]
write3:     lt   A, B, [rb+3]
            eq   [stack+8], 1, [result]
            jnz  [result], write4
            out  [write3]
write4:     eq   A, B, [rb+3]
            jz   [stack+8], jump1
            out  [write4]

; Jumping in relative mode. [rb+4] holds 0, and address 4 does not.
jump1:      jz   [rb+4], jump2
            out  [jump1]
jump2:      jnz  [rb+4], wrong2
            jump jump3
wrong2:     out  [jump2]
jump3:      copy jump4, [stack+8]
jump3_try:  jnz  1, [rb+3]
            out  [jump3_try]
jump4:      copy keycode, [stack+8]
jump4_try:  jz   0, [rb+3]
            out  [jump4_try]

keycode:    mul  [rb+1], WIDE, [rb+3]
            add  [rb+3], SERIAL, [rb+3]
            out  [rb+3]
            halt

; The coordinates: BEARING, plus the number of routes across a grid that go only east and south.
; A caller leaves the return address in [rb+0] and the arguments after it. The result is in [rb+1].
boost:      copy EAST, [rb+1]
            copy SOUTH, [rb+2]
            copy report, [rb+0]
            jump routes
report:     add  [rb+1], BEARING, [rb+1]
            out  [rb+1]
            halt

; routes(east, south) is routes(east - 1, south) + routes(east, south - 1), or 1 along an edge.
routes:     arb  3                              ; now east is [rb-2] and south is [rb-1]
            jz   [rb-2], edge
            jz   [rb-1], edge
            add  [rb-2], -1, [rb+1]
            copy [rb-1], [rb+2]
            copy second, [rb+0]
            jump routes
second:     add  [rb-1], -1, [rb+2]
            copy [rb+1], [rb-1]                 ; south is finished with: keep the first result there
            copy [rb-2], [rb+1]
            copy total, [rb+0]
            jump routes
total:      add  [rb-1], [rb+1], [rb-2]
            arb  -3
            jump [rb+0]
edge:       copy 1, [rb-2]
            arb  -3
            jump [rb+0]

result:     data 0
big:        data 0
one:        data 1
frame:      data stack-frame
stack:
