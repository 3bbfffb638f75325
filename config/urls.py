from django.contrib import admin
from django.urls import include, path

admin.site.site_header = admin.site.site_title = "Blockyard admin"

urlpatterns = [
    path("", include("frontend.views.arcade")),
    path("", include("frontend.views.community")),
    path("", include("frontend.views.levels")),
    path("admin/", admin.site.urls),
]
