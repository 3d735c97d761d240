// Shows the failure screen if boot.js did not run, as when its download was cut. This script is written into the
// page itself, so that it cannot be cut apart from it.

function checkBoot() {
  if (document.documentElement.dataset.booted) return;
  document.getElementById("loading")?.remove();
  document.getElementById("failure")?.removeAttribute("hidden");
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
}

// WebKit runs a module that has imports only after DOMContentLoaded.
addEventListener("load", () => setTimeout(checkBoot, 1000));
