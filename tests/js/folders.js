import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder outside the project, removed when the test ends. */
export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "blox-battle-line-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
