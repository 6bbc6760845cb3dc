"""Finds the words of a page that are broken over two lines or cut off."""

_FIND = r"""(names) => {
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    const found = new Set();
    const isName = (word) => names.some((name) => name.split(" ").includes(word));
    const shortens = (frame) => getComputedStyle(frame).textOverflow === "ellipsis";

    function cutBy(element, box) {
        for (let frame = element; frame; frame = frame.parentElement) {
            const style = getComputedStyle(frame);
            const edges = frame.getBoundingClientRect();
            const sticksOut = box.left < edges.left - 1 || box.right > edges.right + 1;
            // A table that says that it slides may keep words beyond its edge, but none across it.
            if (frame.matches(".sliding")) return sticksOut && box.left < edges.right - 1 && frame;
            const holds = style.overflowX !== "visible" || frame.matches("td, th, button, body");
            if (holds && sticksOut) return frame;
            const isBelow = box.top + box.height / 2 > edges.bottom;
            if (style.overflowY === "hidden" && isBelow) return frame;
        }
    }

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const element = text.parentElement;
        if (!element.checkVisibility()) continue;
        if (element.closest(".unseen, .skip, .address, textarea, select, svg")) continue;
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+|%/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
            const frame = boxes.map((box) => cutBy(element, box)).find(Boolean);
            const place = `${element.localName} in ${element.closest("[class]")?.className}`;
            if (boxes.some((box) => box.top > boxes[0].top + box.height / 2)) {
                found.add(`“${word}” is broken (${place})`);
            } else if (frame && !(isName(word) && shortens(frame))) {
                found.add(`“${word}” is cut off (${place})`);
            }
        }
    }

    const ruler = document.createElement("canvas").getContext("2d");
    for (const select of document.querySelectorAll("select:not([name=time_zone])")) {
        if (!select.checkVisibility()) continue;
        const style = getComputedStyle(select);
        const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
        const room = select.clientWidth - padding;
        ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        for (const { text } of select.options) {
            if (!names.includes(text) && ruler.measureText(text).width > room + 1) {
                found.add(`“${text}” is cut off (select ${select.name})`);
            }
        }
    }
    return [...found];
}"""


def spoilt_words(page, names=()):
    """With every fold open. Only the players' `names` may end in an ellipsis."""
    return page.evaluate(_FIND, list(names))
