"""A finger for tests, which knows only what the trees show."""

from worldsim.devices.phone.nodes import bounds_of, views_in


class Hand:
    def __init__(self, call):
        self._call = call
        self.do("press", key="home")

    def do(self, gesture, **arguments):
        self.screen = self._call(f"phone_{gesture}", arguments)
        assert "error" not in self.screen, self.screen
        return self

    @staticmethod
    def view_in(screen, name):
        return next((view for view in views_in(screen["tree"]) if view.get("resource-id") == name), None)

    def view(self, name):
        return self.view_in(self.screen, name)

    @property
    def views(self):
        return list(views_in(self.screen["tree"]))

    @property
    def text(self):
        return "\n".join(view.get("text", "") for view in self.views)

    def ids(self, prefix):
        return [view["resource-id"] for view in self.views if view.get("resource-id", "").startswith(prefix)]

    def tap(self, target):
        view = self.view(target) if isinstance(target, str) else target
        assert view and view.get("clickable"), (target, self.screen)
        left, top, right, bottom = bounds_of(view)
        return self.do("tap", x=(left + right) // 2, y=(top + bottom) // 2)

    def open(self, app):
        return self.do("press", key="home").tap(f"app:{app}")

    def shade(self):
        return self.do("swipe", x=270, y=5, to_x=270, to_y=600)

    def scroll(self, pixels):
        return self.do(
            "swipe", x=270, y=1000 if pixels > 0 else 200, to_x=270, to_y=(1000 if pixels > 0 else 200) - pixels
        )

    def fill(self, **fields):
        for name, text in fields.items():
            self.tap(f"field:{name}").do("type", text=text, replace=True)
        return self
