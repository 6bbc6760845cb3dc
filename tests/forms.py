"""A page's forms, sent as a browser without JavaScript sends them."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.buttons, self.form, self.open = [], None, None

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self.form = {"action": given.get("action"), "fields": {}}
        elif self.form is None:
            return
        elif tag == "input" and "name" in given:
            if given.get("type") not in ("radio", "checkbox") or "checked" in given:
                self.form["fields"].setdefault(given["name"], []).append(given.get("value") or "")
        elif tag in ("button", "select", "textarea"):
            self.open = given | {"text": ""}
        elif tag == "option" and self.open and "selected" in given:
            self.form["fields"][self.open["name"]] = [given["value"]]

    def handle_data(self, data):
        if self.open:
            self.open["text"] += data

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag in ("button", "select", "textarea") and self.open:
            if tag == "button":
                self.buttons.append((self.open, self.form))
            elif tag == "textarea":
                self.form["fields"][self.open["name"]] = [self.open["text"].removeprefix("\n")]
            self.open = None


def press(page, label, typed=None):
    """Posts the form of the button with that label, or else of the last that starts with it."""
    forms = _Forms()
    forms.feed(page.text)
    found = [pair for pair in forms.buttons if pair[0]["text"].startswith(label)]
    assert found, f"No button says {label!r}."
    button, form = next((pair for pair in found if pair[0]["text"] == label), found[-1])
    pressed = {button["name"]: button.get("value", "")} if "name" in button else {}
    address = form["action"] or page.wsgi_request.get_full_path()
    return page.client.post(address, form["fields"] | pressed | (typed or {}))
