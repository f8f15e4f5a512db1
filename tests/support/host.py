"""A learning platform on this machine: it serves pages under a policy, and shows them in frames."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

INLINE_ONLY = "script-src 'self' 'unsafe-inline'"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        text = self.server.files.get(self.path)
        self.send_response(404 if text is None else 200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Security-Policy", self.server.policy)
        self.end_headers()
        self.wfile.write((text or "").encode())

    def do_POST(self):
        self.server.reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(pages, policy=INLINE_ONLY):
    """A server whose front page, at `url`, has each page in a sandboxed frame of the same name.

    What a frame posts to the front page arrives in the queue `reports`.
    """
    front = """<!DOCTYPE html><link rel="icon" href="data:,"><script>
        onmessage = ({ data }) => fetch("/", { method: "POST", body: JSON.stringify(data) });
    </script>"""
    for name in pages:
        front += f"""<iframe name="{name}" src="/{name}" sandbox="allow-scripts"
            width="900" height="600"></iframe>"""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.files = {"/": front} | {f"/{name}": html for name, html in pages.items()}
        server.policy = policy
        server.reports = Queue()
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server
        finally:
            server.shutdown()
