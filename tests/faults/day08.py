FAULTS = {
    "the newline is a layer": (1, "file.read().strip()", "file.read()"),
    "the most zeros": (1, "min(layers", "max(layers"),
    "the back layer wins": (2, "for layer in layers:", "for layer in layers[::-1]:"),
    "black is taken for clear": (2, '!= "2"', '== "1"'),
}
