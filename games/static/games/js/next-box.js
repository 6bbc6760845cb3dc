// Enter goes from box to box, and sends the form only from the last.

const boxes = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll("[data-next-box] input"),
]);

for (const [at, box] of boxes.entries()) {
  const next = boxes[at + 1];
  box.enterKeyHint = next ? "next" : "done";
  box.addEventListener("focus", () => box.select());
  box.addEventListener("keydown", (event) => {
    // In the last box, Enter would press the question's button and accept a warning unread.
    if (event.key !== "Enter" || !(next || box.form?.querySelector(".question"))) return;
    event.preventDefault();
    (next ?? box.form?.querySelector("button"))?.focus();
  });
}

const wanting = boxes.find((box) => box.ariaInvalid === "true") ?? boxes.find((box) => !box.value);
wanting?.focus();
