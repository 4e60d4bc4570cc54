; Long division in base 2, rounding down as Python does.
; In: .remainder and .divisor. Out: .quotient and .remainder.
.divide:        copy 1, [.sign]
                lt   0, [.divisor], [.flag]
                jnz  [.flag], .measure
                jz   [.divisor], -1                 ; a fault: there is no such address
                copy -1, [.sign]                    ; a // b is -a // -b
                mul  [.remainder], -1, [.remainder]
                mul  [.divisor], -1, [.divisor]
.measure:       lt   [.remainder], 0, [.quotient]
                copy [.remainder], [.trial]
                jnz  [.quotient], .push_first
                mul  [.remainder], -1, [.trial]     ; either way, minus the size of the dividend
; Push 0, then -b, -2b, -4b, ... until one is larger in size than the dividend.
.push_first:    copy 0, [rb+1]
                mul  [.divisor], -1, [rb+2]
                jump .enough
.double:        arb  1
                mul  [rb+1], 2, [rb+2]
.enough:        lt   [rb+2], [.trial], [.flag]
                jz   [.flag], .double
; A negative dividend borrows that last multiple, which makes it positive.
                jz   [.quotient], .next_bit
                mul  [rb+2], -1, [.trial]
                add  [.remainder], [.trial], [.remainder]
                copy -1, [.quotient]
                jump .next_bit
; Pop the multiples, and take away each one that fits.
.pop:           mul  [.quotient], 2, [.quotient]
                add  [.remainder], [rb+1], [.trial]
                arb  -1
                lt   [.trial], 0, [.flag]
                jnz  [.flag], .next_bit
                copy [.trial], [.remainder]
                add  [.quotient], 1, [.quotient]
.next_bit:      jnz  [rb+1], .pop
                mul  [.remainder], [.sign], [.remainder]
                jump [rb+0]
.divisor:       data 0
.quotient:      data 0
.remainder:     data 0
.sign:          data 0
.trial:         data 0
.flag:          data 0
