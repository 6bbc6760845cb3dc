// Says so when the polls fail, since old totals look just like new ones.

import "./awake.js";

let failures = 0;

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  failures = detail.successful ? 0 : failures + 1;
  document.getElementById("lost").hidden = failures < 3;
});
