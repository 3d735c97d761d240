// Shows the failure screen if boot.js did not run, as when its download was cut. This script is written into the
// page itself, so that it cannot be cut apart from it.

addEventListener("DOMContentLoaded", () => {
  if (document.documentElement.dataset.booted) return;
  document.getElementById("loading")?.remove();
  document.getElementById("failure")?.removeAttribute("hidden");
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
});
