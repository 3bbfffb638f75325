"""Browsing packs, and play-testing drafts."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
