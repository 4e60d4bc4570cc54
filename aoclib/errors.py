"""The one way in which aoclib refuses an input."""


class InputError(ValueError):
    """An input that has no answer. The message names the cause and what to do about it."""


class LimitError(InputError):
    """An input that needs more than `aoclib.limits` allows."""


class PictureError(InputError):
    """Letters that cannot be read. The message shows them, and so may show the answer."""


def excerpt(text: str, length: int = 40) -> str:
    """A reader's text, quoted so that it is short and safe to print."""
    return repr(text if len(text) <= length else text[:length] + "…")
