"""Offline play: its pages, its Python, and the service worker that keeps them on a device."""

from django.urls import path

from frontend.views.offline import serving

urlpatterns = [
    path("service-worker.js", serving.service_worker),
    path("offline/", serving.menu, name="offline"),
    path("offline/rules-<slug:digest>.zip", serving.rules, name="offline-rules"),
    path("offline/<slug:game_id>/", serving.play, name="offline-play"),
]
