"""The border of every world, by the name of its scenery."""

from eatgrow.ui.field.scenery.worlds import chapters, scales, shop

DESIGNS = chapters.DESIGNS | scales.DESIGNS | shop.DESIGNS
