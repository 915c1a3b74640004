"""The keywords of a question that may give up."""

from typing import SupportsIndex, TypedDict


class Limits(TypedDict, total=False):
    work_limit: SupportsIndex | None
    memory_limit: SupportsIndex | None
