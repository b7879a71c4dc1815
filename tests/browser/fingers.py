"""Raw touches at exact times. They need no accessibility tree, which most players have off."""

import time

LOOKING_SECONDS = 0.35


class Finger:
    """Each touch carries the time at which it was meant, so a busy machine cannot stretch a gap."""

    def __init__(self, phone):
        self.phone = phone
        self._devtools = phone.page.context.new_cdp_session(phone.page)
        self._lifted_at = 0.0

    def open(self, address):
        self.phone.page.goto(address)
        self.phone.page.locator("#loading").wait_for(state="detached")
        self.phone.answered()
        # The first screen is drawn again once the client has loaded its fonts and measured text.
        self.phone.page.wait_for_timeout(1000)
        self.phone.answered()
        return self

    def open_afresh(self, address):
        """As in a new tab, with no focus or panel left from before."""
        self.phone.page.goto("about:blank")
        self.open(address)

    def touch(self, place, after=LOOKING_SECONDS):
        """Touches `place` so many seconds after the last touch, or as soon as it can."""
        due = self._lifted_at + after
        is_too_quick_for_a_look = 0 < after < LOOKING_SECONDS
        self._touch_at(due if is_too_quick_for_a_look else max(due, time.time()), place)

    def tap_again(self, place, after):
        """Exactly so many seconds after the last touch."""
        self._touch_at(self._lifted_at + after, place)
        self.phone.answered()

    def _touch_at(self, moment, place):
        time.sleep(max(moment - time.time(), 0))
        self._lifted_at = moment
        point = dict(zip("xy", place, strict=True))
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": moment}
            self._devtools.send("Input.dispatchTouchEvent", event)

    def wait_until(self, has_happened):
        """Keeps off the screen meanwhile, as while a deal saves itself."""
        for _ in range(400):
            if has_happened():
                self.phone.answered()
                return
            self.phone.page.wait_for_timeout(50)
        raise AssertionError("It did not happen")

    def tap(self, place, after=LOOKING_SECONDS):
        self.touch(place, after)
        self.phone.answered()
