"""Runs rust-nostr's relay on 127.0.0.1, at the port given, until its input closes. It stores in memory alone."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main(port):
    # Tests play a whole game within a minute.
    limit = RateLimit(max_reqs=500, notes_per_minute=100_000)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("listening", flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main(int(sys.argv[1])))
