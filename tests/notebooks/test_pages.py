"""Step-throughs, games, worksheets and handouts as files of their own, on screen and on paper."""

import re
import subprocess

import pytest
from browsing import NAMES, click, scrolls_sideways, smallest_type
from playwright.sync_api import expect


def printed_sheets(page):
    text = subprocess.run(
        ["pdftotext", "-layout", "-", "-"], input=page.pdf(format="A4"), capture_output=True, check=True
    ).stdout
    return text.decode().split("\f")[:-1]


def test_keys_and_a_clicker(page, show):
    show("steps", "jugs:8,5,3")
    expect(page).to_have_title(re.compile("^jugs:8,5,3"))
    expect(page.get_by_role("button", name="Back")).to_be_disabled()
    presses = [("ArrowRight", "Step 1 of"), ("PageDown", "Step 2 of"), ("PageUp", "Step 1 of")]
    presses += [("Shift+ArrowRight", "Step 3 of"), ("End", "End"), ("ArrowRight", "End"), ("Home", "Start")]
    for key, caption in presses:
        page.keyboard.press(key)
        expect(page.locator(".caption")).to_contain_text(caption)
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    expect(page.locator(".lit")).to_have_text(
        ["for &source in sources {", "table.insert(source, 0);", "queue.push_back(source);"]
    )


def test_a_prediction_is_marked_with_its_reasons(page, show):
    show("steps", "loop-free")
    click(page, "Predict")
    drawn = page.locator(".stage svg")
    drawn.get_by_role("button", name="1", exact=True).click()
    page.locator(".table [role=button]", has_text="2: ?").click()
    page.keyboard.press("PageDown")
    expect(page.locator(".sentence")).to_contain_text("Right. Take 0 off the queue")
    page.keyboard.press("PageDown")
    expect(drawn.locator(".in-hand title")).to_have_text("1")
    drawn.get_by_role("button", name="2", exact=True).press("Enter")
    for name in "5789":
        drawn.get_by_role("button", name=name, exact=True).click()
    click(page, "Next")
    expect(page.locator(".sentence")).to_contain_text(re.compile("2 is skipped.* 9 has no move to 1"))
    expect(drawn.locator("[data-mark=wrong] title")).to_have_text(list("98752"))
    click(page, "Next")
    click(page, "None")
    expect(drawn.locator("[data-mark=missed] title")).to_have_text("4")


def test_no_key_skips_to_the_answer_of_a_prediction(page, show):
    show("steps", "loop-free")
    click(page, "Predict")
    for key in "PageDown", "PageDown", "End", "Shift+ArrowRight", "w":
        page.keyboard.press(key)
    expect(page.locator(".sentence")).to_contain_text("Click the states")
    expect(page.get_by_role("button", name="End")).to_be_disabled()
    click(page, "Tell me")
    expect(page.locator(".sentence")).to_have_text(re.compile("^Take 0"))


def test_right_to_left_names_keep_the_table_in_order(page, show):
    show("steps", "-", "--goal", "גג", stdin="אא בב\nבב גג\n")
    lefts = page.locator(".table > span").evaluate_all("all => all.map(chip => chip.getBoundingClientRect().left)")
    assert len(lefts) == 3 and lefts == sorted(lefts)


def test_paper_and_no_script_get_every_sentence(browser, page, show):
    show("steps", "loop-free")
    [sheet] = printed_sheets(page)
    assert sheet.count("off the queue") == 8 and "Next" not in sheet and "inf" in sheet
    plain = browser.new_context(java_script_enabled=False).new_page()
    show("steps", "loop-free", page=plain)
    expect(plain.locator("li:visible")).to_have_count(10)
    expect(plain.get_by_alt_text("at its end")).to_be_visible()


def test_a_worksheet_is_one_sheet_and_its_key_another(page, show):
    show("steps", "loopy", "--worksheet", "--answers")
    sheet, key = printed_sheets(page)
    assert "10: 6" not in sheet and "Answer key" in key and "10: 6" in key
    show("steps", "loopy:4", "--algorithm", "floyd-warshall", "--worksheet", "--answers")
    assert [sheet.count("After the stopover") for sheet in printed_sheets(page)] == [5, 5]


def test_a_game_by_touch_and_by_keyboard(browser, show):
    page = browser.new_context(has_touch=True, viewport={"width": 390, "height": 700}).new_page()
    show("play", "loop-free:4", page=page)
    page.get_by_role("button", name="take 1").tap()
    expect(page.locator(".sentence")).to_contain_text("lost, as it has no moves")
    page.keyboard.press("U")
    page.keyboard.press("h")
    expect(page.locator(".moves button")).to_contain_text(["fatal, remoteness inf", "closer, remoteness 1"])
    for key in "211":
        page.keyboard.press(key)
    expect(page.locator(".sentence")).to_have_text("Solved in 3 moves; the best possible is 2.")
    assert not scrolls_sideways(page)


@pytest.mark.parametrize("width", [390, 1280])
def test_a_game_shows_boards_and_its_buttons_keep_their_places(page, show, width):
    page.set_viewport_size({"width": width, "height": 720})
    show("play", "tiles:2x3", "--from", "4,5,0,1,2,3")
    expect(page.locator(".aim text")).to_have_text(list("12345"))
    expect(page.locator(".moves button").last.locator("text")).to_have_text(list("45312"))
    buttons = [page.get_by_role("button", name="Undo"), page.locator(".moves button").first]
    places = [button.bounding_box() for button in buttons]
    for key in "1", "h", "3", "u", "u":
        page.keyboard.press(key)
        assert [button.bounding_box() for button in buttons] == places


def test_a_clicker_plays_a_game(page, show):
    show("play", "loop-free:4")
    for forward, said in (1, "lost"), (1, "0 moves"), (2, "1 move"), (2, "Solved in 2 moves"):
        for key in ["PageDown"] * forward + ["PageUp"]:
            page.keyboard.press(key)
        expect(page.locator(".sentence")).to_contain_text(said)


def is_within(part, box):
    inner, outer = part.bounding_box(), box.bounding_box()
    sides = ("x", "width"), ("y", "height")
    return all(outer[at] - 1 <= inner[at] <= outer[at] + outer[size] - inner[size] + 1 for at, size in sides)


@pytest.mark.parametrize("algorithm", ["queue", "dijkstra"])
@pytest.mark.parametrize("puzzle", ["loopy:23", "jugs:10,7,3", "pancakes:4"])
def test_a_drawing_is_whole_and_grows_with_the_window(page, show, puzzle, algorithm):
    show("steps", puzzle, "--algorithm", algorithm)
    assert is_within(page.locator(".stage svg"), page.locator(".stage"))
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    small = smallest_type(page)
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.wait_for_timeout(300)
    assert small >= 11 and smallest_type(page) > 1.4 * small


def test_a_phone_follows_the_state_in_hand_and_shows_its_board(page, show):
    page.set_viewport_size({"width": 390, "height": 700})
    show("steps", "pancakes:4")
    assert page.get_by_role("button", name="Next").bounding_box()["height"] >= 44
    expect(page.get_by_text("scroll for more")).to_be_visible()
    click(page, "Next")
    click(page, "Predict")
    for _ in range(20):
        for box in page.locator(".stage"), page.locator(".table"):
            assert is_within(box.locator(".in-hand"), box)
        name = page.locator(".sentence bdi").all_inner_texts()
        assert page.locator(".line-up .in-hand text").text_content() in name
        click(page, "Tell me" if page.get_by_role("button", name="Tell me").is_enabled() else "Next")
    assert smallest_type(page) >= 11 and not scrolls_sideways(page)


@pytest.mark.parametrize("width", [390, 1280])
def test_a_large_graph_is_whole_as_dots_with_boards_beside_it(page, show, width):
    page.set_viewport_size({"width": width, "height": 720})
    show("steps", "tiles:2x3")
    for _ in range(9):
        click(page, "Layer »")
    assert is_within(page.locator(".stage svg"), page.locator(".stage"))
    name = page.locator(".table .in-hand bdi").text_content()
    expect(page.locator(".line-up .in-hand text")).to_have_text(re.findall("[1-5]", name))
    expect(page.locator(".line-up .waiting text").first).to_be_in_viewport()


def test_a_wide_drawing_fits_its_window_and_the_sheet(page, homefun, tmp_path):
    homefun("draw", "loopy:40", "-o", tmp_path / "wide.svg")
    page.goto((tmp_path / "wide.svg").as_uri())
    expect(page.get_by_text("goal", exact=True)).to_be_in_viewport()
    [sheet] = printed_sheets(page)
    assert "start" in sheet and "goal" in sheet


def test_a_saved_drawing_grows_with_the_zoom(page, homefun, tmp_path):
    homefun("draw", "loopy:100", "-o", tmp_path / "wide.svg")
    page.goto((tmp_path / "wide.svg").as_uri())
    width = page.get_by_text("goal", exact=True).bounding_box()["width"]
    page.set_viewport_size({"width": 1280 // 4, "height": 720 // 4})  # What a zoom to 400% leaves.
    assert 4 * page.get_by_text("goal", exact=True).bounding_box()["width"] > 3 * width


def test_play_and_the_slider_go_through_a_long_search(page, show):
    page.clock.install()
    show("steps", "tiles:2x3")
    click(page, "Play")
    page.clock.run_for(3000)
    click(page, "Pause")
    step = page.get_by_role("slider").input_value()
    page.clock.run_for(3000)
    assert int(step) > 20 and page.locator(".caption").inner_text() == f"Step {step} of 360"
    page.get_by_role("slider").click()
    expect(page.get_by_role("slider")).not_to_be_focused()
    page.get_by_role("slider").fill("355")
    expect(page.get_by_role("img", name="after step 355")).to_be_visible()
    page.keyboard.press("p")
    page.clock.run_for(3000)
    expect(page.locator(".caption")).to_have_text("End")
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_a_picture_that_scrolls_says_so_and_begins_at_its_goal(page, handouts):
    page.goto((handouts / "jugs.html").as_uri())
    picture = page.locator(".homefun-picture:has(img[alt*='in layers'])")
    expect(picture.get_by_text("scroll sideways")).to_be_hidden()
    page.set_viewport_size({"width": 390, "height": 700})
    expect(picture.get_by_text("scroll sideways")).to_be_visible()
    image = picture.locator("img").bounding_box()
    assert image["x"] < 0 and image["x"] + image["width"] <= 390


@pytest.mark.parametrize("name", NAMES)
def test_a_handout_fits_a_phone_and_paper_and_fetches_nothing(page, handouts, name):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto((handouts / f"{name}.html").as_uri())
    assert len([url for url in requests if not url.startswith("data:")]) == 1
    assert page.title() == page.locator("h1").inner_text()
    assert 11 <= smallest_type(page) < 30 and not scrolls_sideways(page)

    headings = set(page.locator("h2, h3").all_text_contents())
    headings = {heading.rstrip("¶") for heading in headings}
    sheets = printed_sheets(page)
    assert [sheet for sheet in sheets if sheet.strip().splitlines()[-1].strip() in headings] == []
    body, answers = "".join(sheets).split("Answers\n")
    assert "Answer\n" not in body and "No script" not in body and "fn sketch" not in body
    assert page.locator(".answers h3").count() == page.locator("details:not(.plumbing)").count() > 1
    numbers = re.findall(r"See answer (\d+)", body)
    assert numbers == [heading.split(".")[0] for heading in page.locator(".answers h3").all_text_contents()]
    assert all(heading in answers for heading in page.locator(".answers h3").all_text_contents())


@pytest.mark.parametrize("name", NAMES)
def test_on_a4_no_type_is_under_8_points(page, handouts, name):
    page.goto((handouts / f"{name}.html").as_uri())
    # The pictures' words are in the PDF too, at the size at which they print.
    command = ["pdftohtml", "-xml", "-stdout", "-i", "-zoom", "3", "-", "-"]
    paper = page.pdf(format="A4", prefer_css_page_size=True)
    sizes = re.findall(rb'<fontspec id="\d+" size="(\d+)"', subprocess.check_output(command, input=paper))
    assert min(map(int, sizes)) / 3 >= 8


def test_a_clicker_drives_a_handout(page, handouts):
    page.goto((handouts / "homefun1.html").as_uri())
    expect(page.locator(".highlight .kd:visible", has_text="let").first).to_be_visible()  # coloured as Rust
    caption = page.locator(".caption").first
    for _ in range(40):
        if caption.inner_text() == "End":
            break
        page.keyboard.press("PageDown")
        page.wait_for_timeout(250)
    expect(caption).to_have_text("End")


def test_a_link_to_the_manual_names_its_file(handouts):
    assert "Watching a search (the project's <code>docs/watching.md" in (handouts / "your_puzzle.html").read_text()


def test_the_site_is_read_from_its_index_and_no_link_is_dead(page, handouts):
    page.goto((handouts / "index.html").as_uri())
    page.get_by_role("link", name="How far from the goal?").click()
    visited = []
    while True:
        visited.append(page.url.rpartition("/")[2])
        for address in page.eval_on_selector_all("a[href]", "links => links.map(link => link.getAttribute('href'))"):
            assert (handouts / (address.partition("#")[0] or visited[-1])).is_file(), address
        links = page.locator("nav").last.get_by_role("link")
        is_last = links.count() == 1
        with page.expect_navigation():
            links.last.click()
        if is_last:
            break
    assert visited == [f"{name}.html" for name in ("homefun1", "jugs", "costs", "your_puzzle", "scale")]
    assert page.title() == "homefun" and "Dijkstra" in page.locator("li").nth(2).inner_text()
