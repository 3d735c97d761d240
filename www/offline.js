// The page's side of the service worker. It dispatches "updateready" on the window when there is another
// version to change to, and changes to it when the page dispatches "updateaccepted".

const CHECK_EVERY_MS = 60 * 60 * 1000;

const offer = () => dispatchEvent(new Event("updateready"));

/** @param {ServiceWorkerRegistration} registration */
function offerWhenInstalled(registration) {
  // On a first visit the worker is also "waiting" for a moment, but replaces none.
  const look = () => registration.waiting && registration.active && offer();
  const follow = () => registration.installing?.addEventListener("statechange", look, { once: true });
  registration.addEventListener("updatefound", follow);
  follow();
  look();
}

/** @param {ServiceWorkerRegistration} registration */
function accept({ waiting }) {
  // Another tab may have activated it already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ activate: true });
}

/** @param {string} version */
async function start(version) {
  const workers = navigator.serviceWorker;
  const register = () => workers.register("sw.js", { updateViaCache: "none" });
  let registration = await register();
  offerWhenInstalled(registration);
  addEventListener("updateaccepted", () => accept(registration));

  async function check() {
    try {
      if (registration.active) await registration.update();
      // A first install that fails takes its registration with it.
      else if (!registration.installing) offerWhenInstalled((registration = await register()));
    } catch {
      // No network, or the host is being updated. There will be another check.
    }
  }
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, CHECK_EVERY_MS);

  const greet = () => registration.active?.postMessage({ version });
  workers.addEventListener("message", ({ data }) => data.version === version || offer());
  workers.addEventListener("controllerchange", greet);
  await check();
  await workers.ready;
  // After a forced reload the page can be newer than the worker, and is then better off with the network.
  if (workers.controller || !(registration.installing || registration.waiting)) greet();
}

// Only a stamped build has a version. Plain http has no service workers, and blocked storage refuses them:
// the game is then played online.
const version = document.querySelector("meta[name=version]")?.getAttribute("content");
if (version && "serviceWorker" in navigator) start(version).catch(() => {});
