"""Who has a page open."""

from collections.abc import Collection

from django.core.cache import cache

SEEN_EVERY_SECONDS = 10
GONE_AFTER_SECONDS = 25


def mark_seen(user_ids: Collection[int]) -> None:
    cache.set_many({f"online:{user_id}": True for user_id in user_ids}, GONE_AFTER_SECONDS)


def online(user_ids: Collection[int]) -> set[int]:
    seen = cache.get_many([f"online:{user_id}" for user_id in user_ids])
    return {user_id for user_id in user_ids if f"online:{user_id}" in seen}
