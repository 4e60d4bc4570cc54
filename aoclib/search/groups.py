"""Union-find: keep track of which things have been joined, directly or through others."""

from collections.abc import Hashable
from typing import Generic, TypeVar

Member = TypeVar("Member", bound=Hashable)


class Groups(Generic[Member]):
    """Everything starts alone. Each group is known by one of its members, the leader."""

    def __init__(self) -> None:
        self._follows: dict[Member, Member] = {}

    def leader(self, member: Member) -> Member:
        passed = []
        while member in self._follows:
            passed.append(member)
            member = self._follows[member]
        for follower in passed:  # so that the next look is short
            self._follows[follower] = member
        return member

    def join(self, one: Member, other: Member) -> bool:
        """Put the group of `other` under the leader of `one`. False if they were one already."""
        one, other = self.leader(one), self.leader(other)
        if one != other:
            self._follows[other] = one
        return one != other
