#!/usr/bin/env python3
"""Serves an ONNX policy to `gcnweave tune` over named pipes or gRPC.

Needs onnxruntime, and for gRPC grpcio.
"""
import argparse
import json
import os
import struct
from concurrent.futures import ThreadPoolExecutor
from typing import Callable

Advise = Callable[[list[float]], int]


def load_model(path: str) -> Advise:
    import onnxruntime

    session = onnxruntime.InferenceSession(path)
    return lambda embedding: int(session.run(["action"], {"embedding": [embedding]})[0][0])


def floats(raw: bytes) -> list[float]:
    return list(struct.unpack(f"<{len(raw) // 4}f", raw))


def answer(advise: Advise, request: bytes, as_json: bool) -> bytes:
    if as_json:
        return json.dumps({"out": advise(json.loads(request)["embedding"])}).encode()
    return struct.pack("<i", advise(floats(request.split(b"\n", 1)[1][:-1])))


def serve_pipe(advise: Advise, name: str, as_json: bool) -> None:
    for path in (f"{name}.in", f"{name}.out"):
        if not os.path.exists(path):
            os.mkfifo(path, 0o600)
    print(f"serving at pipe:{name}", flush=True)
    while True:
        with open(f"{name}.in", "wb", buffering=0) as replies, \
                open(f"{name}.out", "rb") as requests:
            while len(length := requests.read(8)) == 8:
                reply = answer(advise, requests.read(int.from_bytes(length, "little")), as_json)
                replies.write(len(reply).to_bytes(8, "little") + reply)


def decode_embedding(message: bytes) -> list[float]:
    """The message is one packed field: its tag, its length as a varint, and the floats."""
    start = 1
    while message[start] & 0x80:
        start += 1
    return floats(message[start + 1:])


def encode_action(action: int) -> bytes:
    """Field 1 as a varint. A negative number takes all 64 bits."""
    value, message = action % 2**64, b"\x08"
    while value > 0x7f:
        value, message = value >> 7, message + bytes([value & 0x7f | 0x80])
    return message + bytes([value])


def serve_grpc(advise: Advise, host: str, port: int) -> None:
    import grpc

    method = grpc.unary_unary_rpc_method_handler(
        lambda embedding, _: advise(embedding), decode_embedding, encode_action)
    server = grpc.server(ThreadPoolExecutor(1), [grpc.method_handlers_generic_handler(
        "posetRLgRPC.PosetRLService", {"getAdvice": method})])
    port = server.add_insecure_port(f"{host}:{port}")
    server.start()
    print(f"serving at grpc:{host}:{port}", flush=True)
    server.wait_for_termination()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    way = parser.add_mutually_exclusive_group(required=True)
    way.add_argument("--pipe", metavar="NAME")
    way.add_argument("--grpc", metavar="PORT", type=int, help="0 picks a free one")
    parser.add_argument("--pipe-format", choices=["json", "bytes"], default="json")
    parser.add_argument("--host", default="127.0.0.1")
    options = parser.parse_args()
    advise = load_model(options.model)
    if options.pipe:
        serve_pipe(advise, options.pipe, options.pipe_format == "json")
    else:
        serve_grpc(advise, options.host, options.grpc)


if __name__ == "__main__":
    main()
