"""The panel that puts the games on a device."""

from django import template

from frontend.views.offline.files import downloads

register = template.Library()


@register.inclusion_tag("offline/panel.html")
def offline_panel(link: bool = False) -> dict[str, object]:
    """With `link`, it leads on to the offline games once they are there."""
    return {"size": sum(file.size for file in downloads()), "link": link}
