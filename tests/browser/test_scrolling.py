"""What opens comes into view, and a screen is found where it was left."""

import pytest
from playwright.sync_api import expect

from tests import samples


def test_a_row_that_opens_comes_into_view_and_coming_back_keeps_the_place(phone, open_game):
    phone.at_real_speed()
    open_game(samples.sitting("six-players", deals=5), "edit")
    phone.tap("Group, …")
    expect(phone.control("New group")).to_be_in_viewport(ratio=0.99)
    # Without scrolling, the choices would have pushed this row out of sight.
    expect(phone.control("Take over from paper")).to_be_in_viewport(ratio=0.99)
    phone.settle()
    left_at = phone.control("Take over from paper").bounding_box()["y"]

    phone.tap("Take over from paper", "Go back")
    expect(phone.control("Take over from paper")).to_be_in_viewport(ratio=0.99)
    phone.settle()
    assert phone.control("Take over from paper").bounding_box()["y"] == pytest.approx(
        left_at, abs=1
    )

    phone.tap("Go back", "Menu", "Edit the game…")
    expect(phone.field("Player 1")).to_be_in_viewport()
