"""Logs on standard error: readable on a terminal, or JSON."""

import logging
import sys

import structlog


def set_up(*, as_json: bool, verbose: bool) -> None:
    stamp = structlog.processors.TimeStamper(fmt="iso" if as_json else "%H:%M:%S", utc=as_json)
    renderer: structlog.typing.Processor = structlog.processors.JSONRenderer()
    if not as_json:
        renderer = structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty() and sys.platform != "win32"
        )
    structlog.configure(
        # Plain tracebacks: the pretty ones print local variables, and one of those is a key.
        [structlog.processors.add_log_level, stamp, structlog.processors.format_exc_info, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(
            logging.DEBUG if verbose else logging.INFO
        ),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    # It would print a traceback for every port scan, and at debug level every frame, keys and all.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
