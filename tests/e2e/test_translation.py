"""A translated page must say what an untranslated one says. Here, to translate is to capitalise."""

from playwright.sync_api import expect

from beamwright import load_level
from support.player import classic, go, make

# Each gets an element with some text that is not yet translated.
TRANSLATORS = {
    "swaps text for font elements": """element => {
        for (const text of textsIn(element)) {
            const font = document.createElement("font");
            font.append(document.createElement("font"));
            font.firstChild.append(text.data.toUpperCase());
            text.replaceWith(font);
        }
    }""",
    "merges and rewrites text": """element => {
        element.normalize();
        for (const text of textsIn(element)) text.data = text.data.toUpperCase();
    }""",
    "takes all out, and puts back copies": """element => {
        const copy = child => child.nodeType === Node.TEXT_NODE ? child.data.toUpperCase()
            : child.matches("b, small") ? child.cloneNode(true) : child;
        element.replaceChildren(...[...element.childNodes].map(copy));
    }""",
}
KEEP_TRANSLATING = """(() => {
    const textsIn = element => [...element.childNodes].filter(each => each instanceof Text);
    const isUntranslated = ({ data }) => data !== data.toUpperCase();
    const translate = %s;
    const translateAll = () => {
        for (const element of document.querySelectorAll("#app *")) {
            if (textsIn(element).some(isUntranslated)) translate(element);
        }
    };
    // A number is the same in capitals, but a translator takes it all the same.
    for (const element of document.querySelectorAll("#app dd")) translate(element);
    translateAll();
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(translateAll).observe(document.body, changes);
})()"""


def play_about(page):
    """Yields after each step of a visit that changes text in many ways."""
    for action in classic(12).solution[:2]:
        yield make(page, action)
    yield page.get_by_role("button", name="Undo").click()
    yield page.get_by_role("button", name="Reset").click()
    for action in classic(12).solution:
        yield make(page, action)
    for name in ("edge-on", "a-leg-up"):
        yield go(page, f"#play/{name}")
        for action in load_level(name).solution:
            yield make(page, action)
    yield go(page, "#levels")
    yield page.get_by_role("button", name="Easiest first").click()
    yield go(page, "#players")


def test_every_count_and_message_updates_and_is_translated_again(resume):
    def read_texts(translator=None):
        with resume("#play/classic-12", reduced_motion="reduce") as page:
            if translator:
                page.evaluate(KEEP_TRANSLATING % TRANSLATORS[translator])
            return [page.text_content("#app") for _ in play_about(page)]

    capitalised = [text.upper() for text in read_texts()]
    for translator in TRANSLATORS:
        assert read_texts(translator) == capitalised, translator


def test_what_does_not_change_stays_translated_and_a_clear_is_announced(resume):
    page = resume("#play/classic-12")
    status = page.get_by_role("status").element_handle()
    page.evaluate(KEEP_TRANSLATING % TRANSLATORS["swaps text for font elements"])
    title = page.locator("h1 font").first.element_handle()
    page.evaluate("document.title = 'Translated'")
    first, *rest = classic(12).solution
    make(page, first)
    assert title.evaluate("font => font.isConnected")
    expect(page).to_have_title("Translated")
    for action in rest:
        make(page, action)
    assert status.text_content().startswith("CLEARED IN 4 MOVES")
