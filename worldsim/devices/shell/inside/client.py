"""worldsim TOOL '{"name": "value"}'   call a tool (with -, the JSON comes from standard input)
worldsim --list                     list the tools
worldsim --help TOOL                show a tool's parameters

A result is printed as JSON. The exit code is 1 if it is an error."""

import json
import socket
import sys

SOCKET = "/run/worldsim.sock"


def main(arguments: list[str]) -> int:
    if arguments in ([], ["--help"], ["-h"]) or len(arguments) > 2:
        print(__doc__, file=sys.stderr if len(arguments) > 2 else sys.stdout)
        return 2 if len(arguments) > 2 else 0
    first, second = [*arguments, ""][:2]
    if second == "--help":
        first, second = second, first
    try:
        with socket.socket(socket.AF_UNIX) as host:
            request = json.dumps([first, sys.stdin.read() if second == "-" else second], ensure_ascii=False)
            host.connect(SOCKET)
            host.sendall(request.encode(errors="replace"))
            host.shutdown(socket.SHUT_WR)
            result = json.load(host.makefile("rb"))
    except (OSError, ValueError):
        result = {"error": "The tools cannot be reached, or the arguments are too long."}
    if first == "--list" and "error" not in result:
        print("\n".join(f"{name}: {description}" for name, description in result.items()))
    else:
        print(json.dumps(result, ensure_ascii=False))
    return int("error" in result)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
