// Says so when the polls fail, since old totals look just like new ones.

import "./awake.js";

let failures = 0;

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const { back } = detail.elt.dataset;
  if (detail.xhr.status === 404 && back) location.replace(back);
  failures = detail.successful ? 0 : failures + 1;
  document.getElementById("lost").hidden = failures < 3;
});
