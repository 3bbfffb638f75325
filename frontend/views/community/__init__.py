"""Accounts, profiles, boards and replays."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
