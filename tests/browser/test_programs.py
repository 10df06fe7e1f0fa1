"""A seat that a program plays is marked for everyone."""

from playwright.sync_api import expect


def test_a_program_is_marked_in_the_waiting_room_at_the_table_and_in_the_log(visitor):
    table = visitor.create("arnak", ("here", "invited", "invited"))
    visitor.go(f"/table/{table}")
    dice, bo = (visitor.server.call("POST", "/keys")["key"] for _ in range(2))
    visitor.server.call(
        "POST", f"/tables/{table}/sit", dice, json={"name": "Dice", "program": True}
    )
    expect(visitor.page.locator("li[data-seat='1']")).to_contain_text("Dice (program)")
    expect(visitor.page.locator("li[data-seat] [data-program]")).to_have_count(1)
    visitor.server.call("POST", f"/tables/{table}/sit", bo, json={"name": "Bo"})
    visitor.server.call("PUT", f"/tables/{table}/seats/2/program", bo)
    visitor.settle()
    visitor.action("log").click()
    for words in ("Dice, a program, sat down.", "A program now plays for Bo.", "Bo (program)"):
        expect(visitor.page.locator("body")).to_contain_text(words)
