"""The palette. Screens name a colour's role, and the theme in force gives it a value."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

import flet as ft

from scorer.rules.house import HouseRules
from scorer.shell.messages import Tone
from scorer.widgets import typeface

PAGE = ft.Colors.SURFACE
CARD = ft.Colors.SURFACE_CONTAINER_LOWEST
INK = ft.Colors.ON_SURFACE
MUTED = ft.Colors.ON_SURFACE_VARIANT
LINE = ft.Colors.OUTLINE_VARIANT
ACCENT = ft.Colors.PRIMARY
ON_ACCENT = ft.Colors.ON_PRIMARY
CHOSEN = ft.Colors.PRIMARY_CONTAINER
KEY = ft.Colors.SECONDARY_CONTAINER
GAIN = ft.Colors.TERTIARY
LOSS = ft.Colors.ERROR
ALERT = ft.Colors.ERROR_CONTAINER
FIRST = ft.Colors.TERTIARY_CONTAINER
ASKED = ft.Colors.SURFACE_CONTAINER_HIGH
"""Behind the player whom the pad asks about. It is blue, since gold is the leader's."""
BEHIND_A_NOTICE = {Tone.SUCCESS: CHOSEN, Tone.WARNING: FIRST, Tone.FAILURE: ALERT}

FELT = "#17563F"
ON_FELT = "#FFFFFF"
GOLD = "#F6D584"
GOLD_RING = "#F2A100"
ASKED_RING = "#2FA8F5"
SCRIM = "#99000000"
FOCUS = "#993D8BFF"
"""Tints the control that has the keyboard's focus. It shows on light and dark surfaces alike."""
STAGE_FELTS = {
    "posledni": FELT,
    "durch": "#1B4F82",
    "betl": "#8A2A2A",
    "filky": "#5A3A82",
    "filky_s_kralem": "#6E4A14",
    "cervene": "#8F2147",
    "barnabas": "#35414D",
    "lorum": "#115862",
    "maturita": "#2F3579",
    "retake": "#7A3416",
}
"""The cloth changes with the stage, so that a new goal is hard to miss."""
OWN_FELTS = ("#4A5A16", "#732A6B", "#1F3F5C", "#5C3A2E", "#0F5C52", "#47309A")
"""A table's own sub-games take these in turn."""
CORRECTION_FELT = "#3B3833"
"""No stage has this cloth, so a deal that is being corrected cannot pass for the next one."""
ON_GOLD = "#241C05"

LIGHT = {
    PAGE: "#F5F0E4",
    CARD: "#FFFDF8",
    INK: "#1D2620",
    MUTED: "#535C54",
    LINE: "#D8D1BF",
    ACCENT: FELT,
    ON_ACCENT: "#FFFFFF",
    CHOSEN: "#DAEDDD",
    KEY: "#E6DDC6",
    GAIN: "#17643A",
    LOSS: "#A62521",
    ALERT: "#FBE0DA",
    FIRST: "#FDEFC3",
    ASKED: "#DDF0FF",
    ft.Colors.OUTLINE: "#777D73",
}
DARK = {
    PAGE: "#111814",
    CARD: "#1E2823",
    INK: "#F0EDE2",
    MUTED: "#B3BCB1",
    LINE: "#39463E",
    ACCENT: "#EBC96F",
    ON_ACCENT: "#241C05",
    CHOSEN: "#25402F",
    KEY: "#2D3C34",
    GAIN: "#8ADBA6",
    LOSS: "#FFA79C",
    ALERT: "#4D201C",
    FIRST: "#3D3312",
    ASKED: "#12344D",
    ft.Colors.OUTLINE: "#8B968C",
}


def felt_of(stage: str, rules: HouseRules) -> str:
    if stage in STAGE_FELTS:
        return STAGE_FELTS[stage]
    place = list(rules.own_sub_games).index(stage)
    return OWN_FELTS[place % len(OWN_FELTS)]


def colour_of(gain: int | Decimal | Fraction) -> ft.Colors:
    """More must be better, so a game's points go through `HouseRules.merit` first."""
    if gain == 0:
        return MUTED
    return GAIN if gain > 0 else LOSS


def theme_of(palette: dict[ft.Colors, str]) -> dict[str, Any]:
    """The fields of Flet's `Theme` class."""
    fonts = {"font_family": typeface.REGULAR, "font_family_fallback": [typeface.EMOJI]}
    letters = {**fonts, "letter_spacing": 0}
    return {
        "color_scheme": {
            "surface": palette[PAGE],
            "surface_container_lowest": palette[CARD],
            "surface_container_highest": palette[KEY],
            "surface_container_high": palette[ASKED],
            "on_surface": palette[INK],
            "on_surface_variant": palette[MUTED],
            "outline": palette[ft.Colors.OUTLINE],
            "outline_variant": palette[LINE],
            "primary": palette[ACCENT],
            "on_primary": palette[ON_ACCENT],
            "primary_container": palette[CHOSEN],
            "secondary_container": palette[KEY],
            "on_secondary_container": palette[INK],
            "tertiary": palette[GAIN],
            "tertiary_container": palette[FIRST],
            "error": palette[LOSS],
            "error_container": palette[ALERT],
        },
        "font_family": typeface.REGULAR,
        "text_theme": {
            "body_small": {**letters, "size": 13},
            "body_medium": {**letters, "size": 16, "height": typeface.LINE, "color": palette[INK]},
            "body_large": {**letters, "size": 17, "color": palette[INK]},
        },
        "focus_color": FOCUS,
        "scrollbar_theme": {
            "thumb_color": palette[ft.Colors.OUTLINE],
            "thickness": 4,
            "radius": 2,
            "cross_axis_margin": 1,
            "main_axis_margin": 8,
        },
        "tooltip_theme": {
            # The button has this name already, and a screen reader would say it twice.
            "exclude_from_semantics": True,
            # Only a mouse brings one up, so that a slow tap is still a tap.
            "trigger_mode": "manual",
            "text_style": {**letters, "size": 18, "color": palette[PAGE]},
            "decoration": {"bgcolor": palette[INK], "border_radius": 6},
            "vertical_offset": 36,
        },
        # Desktops would otherwise shrink controls below 48 dp.
        "visual_density": "standard",
    }
