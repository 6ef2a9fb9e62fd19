from xml.etree import ElementTree

from tools.assets.resources import COMPILED, ROOT, compile_resources


def test_the_compiled_resources_are_up_to_date():
    fresh = COMPILED.read_bytes() == compile_resources()
    assert fresh, "run: python3 tools/run.py resources"


def test_every_asset_is_listed():
    listed = {ROOT / file.text for file in ElementTree.parse(ROOT / "resources.qrc").iter("file")}
    assert listed == {*COMPILED.parent.glob("art/*"), *COMPILED.parent.glob("fonts/*.ttf")}
