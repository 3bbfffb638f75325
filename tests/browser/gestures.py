"""Real presses and drags, by mouse or by touch. Points are (x, y) in the window's CSS pixels."""

from abc import ABC, abstractmethod


class Pointer(ABC):
    by_touch: bool

    @abstractmethod
    def press(self, point): ...

    @abstractmethod
    def move(self, point): ...

    @abstractmethod
    def release(self): ...

    def tap(self, point):
        self.press(point)
        self.release()

    def carry(self, start, end):
        """Press and move, and keep holding."""
        self.press(start)
        self.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.move(end)

    def drag(self, start, end):
        self.carry(start, end)
        self.release()


class Mouse(Pointer):
    by_touch = False

    def __init__(self, page):
        self._mouse = page.mouse

    def press(self, point):
        self._mouse.move(*point)
        self._mouse.down()

    def move(self, point):
        self._mouse.move(*point)

    def release(self):
        self._mouse.up()


class Touch(Pointer):
    """Playwright can only tap, so fingers go through Chromium's own input pipeline."""

    by_touch = True

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._fingers = {}

    def press(self, point, finger=0):
        self._fingers[finger] = point
        self._dispatch("touchStart", self._fingers)

    def move(self, point, finger=0):
        self._fingers[finger] = point
        self._dispatch("touchMove", self._fingers)

    def release(self, finger=0):
        self._dispatch("touchEnd", {finger: self._fingers.pop(finger)})

    def cancel(self):
        """Take every finger away, as an incoming call does."""
        self._fingers.clear()
        self._dispatch("touchCancel", {})

    def _dispatch(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def pointer_for(page):
    """A finger on a phone, and a mouse on a desktop."""
    return Touch(page) if page.evaluate("navigator.maxTouchPoints") else Mouse(page)
