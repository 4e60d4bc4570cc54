"""Serve the built site to this machine: python book/serve.py [FOLDER] [--port PORT]"""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Python would ask the system, and Windows can answer "text/plain", which a browser will not run.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | TYPES

    def log_message(self, *_: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, *details: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A page may close in mid-download.
            super().handle_error(*details)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve the built site to this machine.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("_build/html"))
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    if not options.folder.is_dir():
        sys.exit(f"There is no site in {options.folder}. Build it with: make book")
    try:
        server = Server(options.folder, options.port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot use port {options.port} ({error}). Try another: make serve PORT=8001")
    with server, suppress(KeyboardInterrupt):
        print(f"The book is at {server.url} (Ctrl-C stops it)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
