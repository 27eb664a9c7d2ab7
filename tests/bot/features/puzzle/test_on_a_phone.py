from playwright.sync_api import expect

from tests.support.page import demo_page

SCREEN_HEIGHT = 560


def test_the_largest_pad_fits_one_screen_in_straight_columns():
    with demo_page(width=390) as visitor:
        visitor.command("puzzle new", rows=15, seed=1, private="True")
        pad = visitor.latest
        expect(pad.get_by_role("button", name="More")).to_be_visible()
        expect(pad.locator("img.gallery-image")).not_to_have_js_property("naturalWidth", 0)
        boxes = [each.bounding_box() for each in pad.locator(".component-button").all()]
        assert pad.bounding_box()["height"] <= SCREEN_HEIGHT
        assert (len(boxes), len({box["y"] for box in boxes})) == (30, 6)
        assert all(abs(box["x"] - boxes[n % 5]["x"]) < 4 for n, box in enumerate(boxes[:25]))
