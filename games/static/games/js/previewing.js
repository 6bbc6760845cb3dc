// On an import's preview: choices, even unsent, outlast Back, a reload and a switch of language.

const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));
const NO_CHOICES = ["csrfmiddlewaretoken", "key", "seen"];

history.replaceState(null, "", form.dataset.address + location.hash);

form.addEventListener("change", () => {
  const back = new URL(form.action);
  const fields = new FormData(form);
  for (const [name, value] of fields) {
    const forAll = fields.get(`${name.split(":")[0]}s`);
    const goesWithoutSaying = value === "" || (value === "leave" && forAll === "leave");
    if (!NO_CHOICES.includes(name) && !goesWithoutSaying)
      back.searchParams.append(name, `${value}`);
  }
  history.replaceState(null, "", back.pathname + back.search + location.hash);
  for (const link of document.querySelectorAll(".site-foot a[lang]")) {
    /** @type {HTMLAnchorElement} */ (link).search =
      `${new URLSearchParams({ next: back.pathname + back.search })}`;
  }
});
