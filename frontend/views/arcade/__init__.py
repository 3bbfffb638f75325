"""Home, solo play and rooms."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
