import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "dist/", "pkg/", "test-results/", "playwright-report/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["www/**"], languageOptions: { globals: globals.node } },
  // Browser tests hold functions that run in the page.
  { files: ["www/**", "tests/e2e/**", "tests/other-browsers/**", "benches/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["www/**/*worker.js", "www/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
