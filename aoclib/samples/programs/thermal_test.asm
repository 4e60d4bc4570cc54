; Day 5: a test of the computer. It uses opcodes 1 to 8, and position and immediate mode.
;
; System 1 needs no jump or comparison. Each test outputs how far its result is from the right one.
; System 5 is silent while its tests pass. One that fails outputs the instruction that it tried.

A       = 21                ; A is less than B
B       = 34
PRODUCT = 714
SCALE   = 1000
SERIAL  = 12345
ROUNDS  = 5

; The system's ID completes an opcode: 1101 is a harmless sum, and 1105 is a jump.
            in   [result]
            add  [result], [modes], [choose]
choose:     data 0, 1, jumps, result

; Each result is checked in position mode, so that one faulty mode fails only its own tests.
            add  [a], [b], [result]
            add  [result], [minus_sum], [result]
            out  [result]

            add  A, [b], [result]
            add  [result], [minus_sum], [result]
            out  [result]

            add  [a], B, [result]
            add  [result], [minus_sum], [result]
            out  [result]

            add  A, B, [result]
            add  [result], [minus_sum], [result]
            out  [result]

            mul  [a], [b], [result]
            add  [result], [minus_product], [result]
            out  [result]

            mul  A, [b], [result]
            add  [result], [minus_product], [result]
            out  [result]

            mul  [a], B, [result]
            add  [result], [minus_product], [result]
            out  [result]

            mul  A, B, [result]
            add  [result], [minus_product], [result]
            out  [result]

            out  0                              ; address 0 holds 3

            mul  -1, [a], [result]              ; a negative parameter
            add  [result], [a], [result]
            out  [result]

            add  [a], [minus_a], [rewritten+1]  ; a change to the very next instruction
rewritten:  out  1

            mul  A, [b], [result]
            mul  [result], SCALE, [result]
            add  SERIAL, [result], [result]
            out  [result]
            halt

; Jumps that must be taken.
jumps:      jz   0, taken2
            out  [jumps]
taken2:     jz   [zero], taken3
            out  [taken2]
taken3:     jnz  [a], taken4
            out  [taken3]
taken4:     jnz  [minus_a], taken5              ; any number but 0 is true
            out  [taken4]
taken5:     jnz  1, [to_taken6]
            out  [taken5]
taken6:     jz   0, [to_passed1]
            out  [taken6]

; Jumps that must not be.
passed1:    jnz  0, wrong1
            jump passed2
wrong1:     out  [passed1]
passed2:    jnz  [zero], wrong2
            jump passed3
wrong2:     out  [passed2]
passed3:    jz   A, wrong3
            jump passed4
wrong3:     out  [passed3]
passed4:    jz   [minus_a], wrong4
            jump less1
wrong4:     out  [passed4]

; Comparisons. True and false take turns, so each has to overwrite the one before.
less1:      lt   [a], [b], [result]
            add  [result], -1, [check]          ; true is exactly 1
            jz   [check], less2
            out  [less1]
less2:      lt   [a], [also_a], [result]        ; equal is not less
            jz   [result], less3
            out  [less2]
less3:      lt   [minus_a], B, [result]
            jnz  [result], less4
            out  [less3]
less4:      lt   B, [a], [result]
            jz   [result], less5
            out  [less4]
less5:      lt   A, B, [result]
            jnz  [result], less6
            out  [less5]
less6:      lt   B, A, [result]
            jz   [result], equal1
            out  [less6]
equal1:     eq   [a], [also_a], [result]
            add  [result], -1, [check]
            jz   [check], equal2
            out  [equal1]
equal2:     eq   [a], [b], [result]
            jz   [result], equal3
            out  [equal2]
equal3:     eq   A, [a], [result]
            jnz  [result], equal4
            out  [equal3]
equal4:     eq   B, A, [result]
            jz   [result], equal5
            out  [equal4]
equal5:     eq   [a], A, [result]
            jnz  [result], count
            out  [equal5]

; The code: start from SERIAL, and in each round triple it and add the round's number.
count:      copy SERIAL, [result]
next:       add  [round], 1, [round]
            mul  [result], 3, [result]
            add  [result], [round], [result]
            lt   [round], ROUNDS, [check]
            jnz  [check], next
            out  [result]
            halt

modes:          data 1100
result:         data 0
check:          data 0
round:          data 0
zero:           data 0
b:              data B          ; before a, so that comparing addresses gives the wrong order
a:              data A
also_a:         data A
minus_a:        data -A
minus_sum:      data -A-B
minus_product:  data -PRODUCT
to_taken6:      data taken6
to_passed1:     data passed1
