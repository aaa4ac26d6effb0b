"""QR codes, as squares for a page to draw, so that nothing in one can be markup."""

from rulebridge._base.errors import Invalid
from rulebridge._base.text import message

_MOST_BYTES = 2_900
"""The largest code holds a few more."""


def rows(text: str) -> list[str]:
    """`1` for a dark square, with the light margin that a camera needs."""
    import segno

    content = text.encode()
    if len(content) > _MOST_BYTES:
        raise Invalid(message("too-long-for-qr", limit=_MOST_BYTES), ("text",))
    code = segno.make_qr(content, error="l")
    return ["".join(map(str, row)) for row in code.matrix_iter()]
