; Day 7: an amplifier. It uses only the instructions of day 5.
;
; A stage reads a signal, and writes signal * gain + bias. Phases 0 to 4 have one stage. Phases
; 5 to 9 have ten, so the loop of five amplifiers makes ten laps.

GAINS  = 2, 3, 4, 5, 6          ; by phase
BIASES = 5, 4, 3, 2, 1
; For each lap, a gain for each of phases 5 to 9 and then a bias for each. The generator gives ten.
LAPS   = 2, 1, 1, 2, 1,  0, 1, 2, 0, 1

            in   [phase]
            lt   [phase], 5, [flag]
            jz   [flag], feedback

; An instruction can reach into a table only by having the address written into it.
            add  gains, [phase], [scale+2]
            add  biases, [phase], [shift+2]
            in   [signal]
scale:      mul  [signal], [0], [signal]
shift:      add  [signal], [0], [signal]
            out  [signal]
            halt

feedback:   add  laps-5, [phase], [gain+2]
stage:      add  [gain+2], 5, [bias+2]
            in   [signal]
gain:       mul  [signal], [0], [signal]
bias:       add  [signal], [0], [signal]
            out  [signal]
            add  [gain+2], 10, [gain+2]
            lt   [gain+2], end, [flag]
            jnz  [flag], stage
            halt

phase:      data 0
signal:     data 0
flag:       data 0
gains:      data GAINS
biases:     data BIASES
laps:       data LAPS
end:
