from django.contrib import admin
from django.urls import include, path

from config import health

urlpatterns = [
    path("", include("frontend.views.arcade")),
    path("", include("frontend.views.community")),
    path("", include("frontend.views.levels")),
    path("", include("frontend.views.offline")),
    path("healthz", health.healthz),
    path("metrics", health.metrics),
    path("admin/", admin.site.urls),
]
