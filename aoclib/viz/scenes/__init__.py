"""Each chapter's pictures, animations and controls, drawn with the toolkit one folder up."""
