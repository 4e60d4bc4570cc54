// Ways to tell how much two pieces of Python differ.
const DOCSTRING = /:\n\s*"""[^]*?"""/g;
const STRING_OR_COMMENT = /("""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g;

// Without comments, docstrings or blank lines.
export function bare(source) {
  return source.replace(STRING_OR_COMMENT, "$1").replace(DOCSTRING, ":").replace(/\s+$/gm, "").trim();
}

// Without its numbers and text either. A string with braces stays, as it may hold code.
export function shape(source) {
  const blank = (string) => (string.includes("{") ? string : "0");
  return bare(source).replace(STRING_OR_COMMENT, blank).replace(/-?\b\d[\d_]*/g, "0");
}
