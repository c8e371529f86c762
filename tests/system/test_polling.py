from playwright.sync_api import expect

from tests.system.nines_table import at_the_table, sit_down


def test_where_a_proxy_holds_streams_back_a_game_is_played_by_polling(server, devices):
    ava, ben = server.run(sit_down, "R5 B1", "G2 G3", dice="R5")
    page = ava.sign_in(devices.open(server), server)
    page.route("**/live/stream/**", lambda route: None)
    page.goto(f"/tables/{ava.table}/")
    before = page.locator("#nines-seat-1").get_attribute("data-digest")
    at_the_table(devices, server, ben).move("#nines-pick-up")
    expect(page.locator("#nines-seat-1")).not_to_have_attribute("data-digest", before)
    expect(page.locator("#offline")).to_be_hidden()
