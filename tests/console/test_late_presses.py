"""A press that comes just after someone else has changed what its button does."""

from playwright.sync_api import expect

# A test could not be sure to press in time, so the page does, as soon as it shows the change.
PRESS_AT_ONCE = """(label) => {
  const watcher = new MutationObserver(() => {
    const buttons = [...document.querySelectorAll("button[aria-disabled=true]")];
    const button = buttons.find((each) => each.textContent === label);
    if (button) watcher.disconnect();
    button?.click();
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
TOO_LATE = "Someone else was a moment quicker"


def test_next_does_not_end_the_turn_that_a_player_has_just_passed_on(sit, duel, state):
    duel.do("start", with_={"initiative": {"ann": 20, "orc": 15, "bob": 10, "imp": 5}})
    gm, pat = sit(duel), sit(duel, "pat")
    gm.page.evaluate(PRESS_AT_ONCE, "Next")
    pat.button("End my turn").click()
    expect(gm.page.get_by_text(TOO_LATE)).to_be_visible()
    assert state(duel)["turn"] == ["orc"]
    gm.page.locator('button[aria-disabled="true"]').first.wait_for(state="detached")
    gm.button("Next").click()
    assert duel.until(do="next", turn=["bob"])


def test_an_answer_does_not_fall_on_the_question_after_one_that_another_has_answered(sit, duel):
    duel.ask("configure", settings={"hold": True})
    gm = sit(duel)
    for name in ("first", "second"):
        duel.send(type="action", id=name, do="attack", by="ann", target="orc")
    first = duel.until(type="question")
    expect(gm.button("Approve")).to_be_visible()
    gm.page.evaluate(PRESS_AT_ONCE, "Approve")
    duel.send(type="answer", id=first["id"], value="approve")
    expect(gm.page.get_by_text(TOO_LATE)).to_be_visible()
    gm.button("Reject").click()
    assert duel.until(id="second")["outcome"] == "refused"
