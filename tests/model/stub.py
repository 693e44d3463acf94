"""A chat server on loopback that gives prepared answers."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


def completion(content, finish_reason="stop"):
    message = {"role": "assistant", "content": json.dumps(content) if isinstance(content, dict) else content}
    return json.dumps({"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]})


@contextmanager
def serving(body, status=lambda _question: 200, *, stalls=False):
    """Yields the base URL, and a list that receives each request's headers and question.

    `body` is the answer, or a function from the question to it.
    """
    asked, closing = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            question = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            asked.append((self.headers, question))
            if stalls:
                closing.wait()
            with suppress(ConnectionError):
                answer = body(question) if callable(body) else body
                self.send_response_only(status(question))
                if status(question) == 307:
                    self.send_header("Location", "/elsewhere")
                self.end_headers()
                self.wfile.write(answer.encode())

        def log_message(self, *_):
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", asked
        finally:
            closing.set()
            server.shutdown()
