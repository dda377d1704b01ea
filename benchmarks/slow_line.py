"""A relay on loopback that puts a poor line before a server. Chromium’s own throttling spares websocket messages."""

import asyncio
import threading
import time
from contextlib import suppress

ROUND_TRIP = 0.3
BYTES_A_SECOND = 2e6 / 8


class SlowLine:
    """All connections share the width of the line, and each new one costs a round trip."""

    def __init__(self, port: int) -> None:
        self.carried = 0  #: bytes, towards the browser
        self._port = port
        self._free_at = {"up": 0.0, "down": 0.0}
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        server = asyncio.run_coroutine_threadsafe(asyncio.start_server(self._relay, "127.0.0.1", 0), loop).result()
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"

    async def _relay(self, asks: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP)
        with suppress(OSError):
            answers, server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._carry(asks, server, "up"), self._carry(answers, browser, "down"))
        browser.close()

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, way: str) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                while data := await source.read(16_384):
                    sent = self._free_at[way] = max(self._free_at[way], time.monotonic()) + len(data) / BYTES_A_SECOND
                    under_way.put_nowait((sent + ROUND_TRIP / 2, data))
                    await asyncio.sleep(sent - time.monotonic())
            under_way.put_nowait((0, b""))

        taking = asyncio.create_task(take())
        while (next_up := await under_way.get())[1]:
            await asyncio.sleep(next_up[0] - time.monotonic())
            self.carried += len(next_up[1]) * (way == "down")
            if not sink.is_closing():
                sink.write(next_up[1])
        await taking
        sink.close()
