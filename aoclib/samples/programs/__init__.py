"""The source of the Intcode samples: assembly, or the subset of Python that the compiler takes."""
