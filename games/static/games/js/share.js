// The buttons that copy, share and print, which are hidden where there is no script to work them.

const result = document.getElementById("result");
const copy = document.getElementById("copy");
const print = document.getElementById("print");
const share = document.getElementById("share");

async function copyResult() {
  try {
    await navigator.clipboard.writeText(result.value);
    return true;
  } catch {
    // Plain HTTP, as on a home network, has no clipboard API.
    result.focus();
    result.setSelectionRange(0, result.value.length);
    return document.execCommand("copy");
  }
}

copy?.addEventListener("click", async () => {
  const { done, failed } = copy.dataset;
  document.getElementById("copied").textContent = (await copyResult()) ? done : failed;
});
print?.addEventListener("click", () => window.print());
share?.addEventListener("click", () => navigator.share({ [share.dataset.as ?? "url"]: result.value }).catch(() => {}));
for (const button of [copy, print, navigator.share && share]) if (button) button.hidden = false;
