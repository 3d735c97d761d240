// Playwright's `test`, in which any console error, or any request to another origin, fails the test.

import { test as base, expect } from "@playwright/test";

export { expect };

export const test = base.extend({
  // offline.spec.js covers the service worker, which would fetch the whole site for every test.
  serviceWorkers: "block",
  // Frames are dear without a GPU, so only the files that test the table itself ask for motion.
  reducedMotion: "reduce",
  viewport: { width: 1024, height: 768 },
  // The page starts workers by the number of cores, which must not depend on the machine.
  cores: 2,
  context: async ({ context, cores }, use) => {
    await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    await use(context);
  },
  errors: [
    async ({ context, baseURL }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("request", (request) => {
        if (!request.url().replace(/^blob:/, "").startsWith(new URL(baseURL).origin)) errors.push(request.url());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  /** A page in a browser with empty storage. */
  stranger: async ({ browser }, use) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    await use(await context.newPage());
    await context.close();
  },
});
