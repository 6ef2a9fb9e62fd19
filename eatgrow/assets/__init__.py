"""Fonts and art, compiled from resources.qrc into resources.rcc."""
