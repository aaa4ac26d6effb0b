"""A picture is not left at a guessed width by a reload."""

import io

from PIL import Image
from playwright.sync_api import expect


def test_a_reload_goes_on_fitting_until_the_gm_gives_it_up(sit, duel):
    gm, picture = sit(duel), io.BytesIO()
    Image.new("RGB", (300, 200), "tan").save(picture, "PNG")
    with gm.page.expect_file_chooser() as chooser:
        gm.button("Picture").click()
    chooser.value.set_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )
    cancel = gm.page.locator(".cancel-pick")
    expect(cancel).to_be_visible()
    gm.page.reload()
    cancel.click()
    expect(cancel).to_have_count(0)
    gm.page.reload()
    expect(gm.token("ann")).to_be_visible()
    expect(cancel).to_have_count(0)
