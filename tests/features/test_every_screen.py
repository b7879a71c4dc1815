"""Walks the whole tour, so that a new screen or control is covered without being remembered."""

import ast
from itertools import groupby

import pytest

from scorer.features import all_screens
from scorer.shell.debounce import Touch
from scorer.shell.gate import Handler, HandlerKind
from scorer.shell.messages import Panel
from tests import samples
from tests.features.scenes import SCENES, arrive
from tests.headless import in_a_loop

pytestmark = pytest.mark.usefixtures("nothing_comes_a_moment_later")


def one_of_each_kind(buttons):
    """Their positions. Of a run that does the same to different things, the first and the last."""

    def kind(numbered):
        handler = numbered[1][1].on_click.__self__
        assert isinstance(handler, Handler), "every tap must pass the gate"
        action = handler.action
        return action.func.__qualname__, *(type(each) for each in action.args), *action.keywords

    runs = (list(run) for _, run in groupby(enumerate(buttons), kind))
    return sorted({run[end][0] for run in runs for end in (0, -1)})


async def tap_in_one_place(phone, control):
    phone.window.gate.note_touch(Touch(100, 100, phone.clock.passed, phone.window.gate.edition))
    await phone.click(control)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scene", "at_last_tap"),
    [(scene, False) for scene in SCENES]
    + [(s, True) for s in SCENES if s.name in ("first-deal", "at-rest", "retake-entry")],
    ids=lambda each: getattr(each, "name", each),
)
@in_a_loop
async def test_the_second_half_of_a_double_tap_does_nothing_whatever_it_lands_on(
    scene, at_last_tap
):
    phone, _ = await arrive(scene, save_at_last_tap=at_last_tap)
    for position in one_of_each_kind(phone.buttons()):
        phone, medium = await arrive(scene, save_at_last_tap=at_last_tap)
        (name, control), before = phone.buttons()[position], medium.kept()
        repeats = control.on_click.__self__.kind is HandlerKind.KEY
        phone.clock.passed += 2
        await tap_in_one_place(phone, control)
        assert "went wrong" not in phone.text() and "could not be shown" not in phone.text(), name
        if repeats and medium.kept() == before:
            continue  # A key of the pad that stored nothing: its next tap is meant.
        if medium.kept() != before and not at_last_tap:
            await phone.finish_jobs()  # What the first tap goes on storing is not the second's.
        after, window = medium.kept(), phone.window
        view = (
            window.navigator.route,
            window.messages.panel,
            window.open_desk and window.desk.drafts.current,
        )
        phone.clock.passed += 0.2
        for beneath, other in phone.buttons():
            await tap_in_one_place(phone, other)
            now = (
                window.navigator.route,
                window.messages.panel,
                window.open_desk and window.desk.drafts.current,
            )
            assert (medium.kept(), now) == (after, view), f"{name}, then {beneath}"


@in_a_loop
async def test_the_tour_has_every_screen_and_panel_and_drawing_reads_no_file():
    screens, panels = set(), set()
    for scene in SCENES:
        phone, medium = await arrive(scene)
        screens.add(phone.window.screen)
        panels.add(type(phone.window.messages.panel))
        if phone.window.open_desk:
            # Only a game's screens make their state afresh while they are shown.
            phone.window.navigator.forget_state()
        medium.reads.clear()
        phone.window.device.draw()
        assert medium.reads == [], scene.name
    assert screens == set(all_screens())
    assert panels - {type(None)} == set(Panel.__subclasses__())


WAYS_TO_A_SCREEN = ("link", "go", "go_instead")


def screens_named_in(source):
    for node in ast.walk(samples.syntax_tree(source)):
        leads_on = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in WAYS_TO_A_SCREEN
        if leads_on and node.args and isinstance(node.args[0], ast.Constant):
            yield node.args[0].value


def test_every_link_and_parent_leads_to_a_screen_and_no_two_share_a_name():
    names = [screen.name for screen in all_screens()]
    assert len(names) == len(set(names))
    files = (samples.ROOT / "scorer").rglob("*.py")
    linked = {name for path in files for name in screens_named_in(path.read_bytes())}
    parents = {screen.parent for screen in all_screens() if screen.parent}
    assert "hand-over" in linked
    assert linked | parents <= set(names)


def test_only_the_shared_widgets_give_a_control_a_tap():
    files = (samples.ROOT / "scorer").rglob("*.py")
    with_taps = {
        path.name
        for path in files
        if "on_click" in path.read_text("utf-8") or "on_tap" in path.read_text("utf-8")
    }
    assert with_taps == {"buttons.py", "panel.py"}
