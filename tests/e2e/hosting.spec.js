import { expect, test } from "@playwright/test";

test("both modules load under a sub-path, from the site's own files alone", async ({ page, baseURL }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.locator("#home")).toBeVisible();
  expect(requested.filter((url) => url.includes(".wasm")).map((url) => url.match(/\/([a-z_]+)[^/]*$/)[1])).toEqual(["page", "blox_battle_line_bg"]);
  expect(requested.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test("the content security policy blocks inline script and style", async ({ page }) => {
  await page.goto("./");
  const effects = await page.evaluate(() => {
    const add = (tag, textContent) =>
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    add("script", "window.ran = true");
    add("style", "html { --styled: yes }");
    return {
      ran: "ran" in window,
      styled: getComputedStyle(document.documentElement).getPropertyValue("--styled"),
    };
  });
  expect(effects).toEqual({ ran: false, styled: "" });
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/\*|https?:|'unsafe-/);
});
