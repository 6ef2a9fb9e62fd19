from xml.etree import ElementTree

from tools.resources import MODULE, ROOT, compile_resources


def test_the_compiled_resources_are_up_to_date():
    fresh = MODULE.read_text(encoding="utf-8") == compile_resources()
    assert fresh, "run: python3 tools/run.py resources"


def test_every_asset_is_listed():
    listed = {ROOT / file.text for file in ElementTree.parse(ROOT / "resources.qrc").iter("file")}
    assert listed == {*MODULE.parent.glob("art/*"), *MODULE.parent.glob("fonts/*.ttf")}
