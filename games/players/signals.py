"""What higher layers need to hear about players. The sender is always `Player`."""

from django.dispatch import Signal

identity_changed = Signal()
"""`player_id`'s sockets no longer say who is on them, and must close. Sent after the commit."""

merging = Signal()
"""`guest` signed in as `account`, and is about to be deleted. Move what was theirs."""

eligibility_changed = Signal()
"""`player` signed up, was banned or was let back in, so boards may gain or lose them."""

house_rules_changed = Signal()
"""The rule on whether guests appear on boards changed."""

erasing = Signal()
"""`player` is about to be deleted. Remove what a cascade would leave of them."""
