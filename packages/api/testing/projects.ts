import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { useFolders } from "../../log/testing/folders.ts";

/** Gives a way to make a folder with these files, by path. */
export function useProjects(): (files: Record<string, string>) => string {
  const newFolder = useFolders();
  return (files) => {
    const folder = realpathSync(newFolder());
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  };
}
