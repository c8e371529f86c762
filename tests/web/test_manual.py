import re

import pytest
from django.conf import settings
from django.urls import reverse

from classroom.views.manual import PAGES
from tests.web.cast import signed_in

DOCS = [settings.ASSETS_FOLDER / "README.md", *sorted((settings.ASSETS_FOLDER / "docs").glob("*.md"))]


def test_every_link_in_the_app_s_manual_opens(cast):
    client = signed_in(cast.teacher)
    articles = "".join(
        client.get(reverse("help-page", args=[name])).text.split("<article")[1] for name in PAGES
    )
    links = set(re.findall(r'href="([^"#]+)"', articles))
    assert links
    assert {link: client.get(link).status_code for link in links} == dict.fromkeys(links, 200)


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_every_file_and_heading_that_the_docs_link_to_exists(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
