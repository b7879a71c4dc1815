import pytest

from scorer.widgets.layout import zoom_for


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 844), (440, 956), (480, 1040)])
def test_no_phone_is_zoomed_either_way_up(size):
    width, height = size
    assert zoom_for(width, height) == zoom_for(height, width) == 1


@pytest.mark.parametrize(
    ("window", "room"),
    [
        ((1920, 1080), (1156, 650)),
        ((1280, 800), (1040, 650)),
        ((820, 1180), (500, 720)),
        ((1180, 820), (940, 653)),
    ],
)
def test_a_large_window_is_drawn_small_and_enlarged(window, room):
    zoom = zoom_for(*window)
    assert tuple(round(side / zoom) for side in window) == room


def test_the_zoom_never_jumps_or_shrinks_as_a_window_grows():
    for width in range(300, 2000, 20):
        for height in range(300, 2000, 20):
            zoom = zoom_for(width, height)
            assert 0 <= zoom_for(width + 20, height + 20) - zoom < 0.05
