"""A bad link below QUIC, for kernels without netem: bad_link.py DEVICE DEVICE PING_MS JITTER_MS LOSS_PERCENT

It makes two TAP devices, and carries frames between them. Move each into a network namespace of its own.
"""

import fcntl
import heapq
import os
import random
import select
import struct
import sys
import time

TUNSETIFF = 0x400454CA
IFF_TAP_NO_PI = 0x1002


def open_tap(name: str) -> int:
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TAP_NO_PI))
    return device


def main() -> None:
    ends = [open_tap(name) for name in sys.argv[1:3]]
    ping, jitter, loss = map(float, sys.argv[3:6])
    dice = random.Random(1)
    on_the_way: list[tuple[float, int, bytes]] = []
    while True:
        wait = max(on_the_way[0][0] - time.monotonic(), 0) if on_the_way else None
        for end in select.select(ends, [], [], wait)[0]:
            packet = os.read(end, 65536)
            if dice.uniform(0, 100) >= loss:
                delay = (ping / 2 + dice.uniform(-jitter, jitter)) / 1000
                heapq.heappush(on_the_way, (time.monotonic() + delay, ends[1 - ends.index(end)], packet))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            _, end, packet = heapq.heappop(on_the_way)
            try:
                os.write(end, packet)
            except OSError:
                pass  # The device is down, which is one more way to lose a packet.


if __name__ == "__main__":
    main()
