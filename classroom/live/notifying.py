"""Telling every web process that something changed. A notice names a topic and carries no data."""

import asyncio
import logging
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

CHANNEL = "nutty:notices"
VIEWER = "viewer"

listeners: list[Callable[[str], object]] = []
"""Called, on any thread, with each notice that this process should act on."""


def notify(topic: str, key: int) -> None:
    """Once the transaction commits, draw again each room on this topic."""
    transaction.on_commit(partial(_publish, f"{topic}:{key}"))


def recheck(user_id: int) -> None:
    """Once the transaction commits, end those of this user's streams that they may no longer watch."""
    notify(VIEWER, user_id)


@cache
def _redis() -> Any:
    import redis

    return redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)


def _publish(notice: str) -> None:
    if settings.REDIS_URL:
        # Only a school with Redis pays for loading its client.
        import redis

        try:
            _redis().publish(CHANNEL, notice)
            return
        except redis.RedisError:
            # The change is stored. Other processes draw everything again when Redis is back.
            logger.warning("Redis is not answering, so only this process heard of a change.")
    for listener in listeners:
        listener(notice)


async def relay_from_redis(hear: Callable[[str], None], catch_up: Callable[[], None]) -> None:
    import redis.asyncio

    while True:
        try:
            client = redis.asyncio.Redis.from_url(settings.REDIS_URL, health_check_interval=10)
            async with client, client.pubsub() as subscription:
                await subscription.subscribe(CHANNEL)
                while True:
                    message = await subscription.get_message(timeout=10)
                    if message and message["type"] == "message":
                        hear(message["data"].decode())
                    elif message:
                        # Subscribed, perhaps not for the first time: notices may have been missed.
                        catch_up()
        except (redis.RedisError, OSError):
            await asyncio.sleep(0.5)
