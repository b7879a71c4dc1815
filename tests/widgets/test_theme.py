import pytest

from scorer.reports import COLOURS
from scorer.rules.house import STANDARD
from scorer.widgets import art, theme


def contrast(one, other):
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_contrast_formula():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("palette", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_every_text_colour_meets_wcag_aa_on_every_surface(palette):
    for text in (theme.INK, theme.MUTED, theme.ACCENT, theme.GAIN, theme.LOSS):
        for surface in (
            theme.PAGE,
            theme.CARD,
            theme.CHOSEN,
            theme.KEY,
            theme.ALERT,
            theme.FIRST,
            theme.ASKED,
        ):
            assert contrast(palette[text], palette[surface]) >= 4.5, (text, surface)
    assert contrast(palette[theme.ON_ACCENT], palette[theme.ACCENT]) >= 4.5
    assert min(contrast(colour, palette[theme.CARD]) for colour in COLOURS) >= 3


@pytest.mark.parametrize("stage", theme.STAGE_FELTS)
def test_each_stage_has_a_readable_cloth_and_an_emblem(stage):
    assert (
        min(contrast(text, theme.felt_of(stage, STANDARD)) for text in (theme.ON_FELT, theme.GOLD))
        >= 4.5
    )
    assert art.emblem_name(stage, STANDARD) == ("maturita" if stage == "retake" else stage)
    assert art.emblem_name(stage, STANDARD) in art.on_the_play_screen()


@pytest.mark.parametrize("felt", theme.OWN_FELTS)
def test_the_cloths_for_own_sub_games_are_readable_and_no_standard_stage_has_them(felt):
    assert min(contrast(text, felt) for text in (theme.ON_FELT, theme.GOLD)) >= 4.5
    assert felt not in theme.STAGE_FELTS.values()


def test_each_picture_of_the_play_screen_has_its_bitmap():
    assert {path.stem for path in art.BITMAPS.glob("*.png")} == set(art.on_the_play_screen())
