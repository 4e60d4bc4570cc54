; Output the string whose address is in [rb+1].
.write_text:    add  [rb+1], -1, [.find_end+1]
.find_end:      add  [0], [rb+1], [rb+2]
                copy [rb+1], [.write_one+1]
                jump .more_text
.write_one:     out  [0]
                add  [.write_one+1], 1, [.write_one+1]
.more_text:     lt   [.write_one+1], [rb+2], [rb+3]
                jnz  [rb+3], .write_one
                jump [rb+0]
