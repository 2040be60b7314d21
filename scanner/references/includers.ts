import { isDocument } from "../../markdown/document.ts";
import { includesOf } from "../../markdown/sites/includes.ts";
import { weakMemo } from "../../project/memo.ts";
import type { Survey } from "../survey.ts";

/** For each file that a site includes, the pages that take it in. This reads every site's pages. */
export const includersIn: (survey: Survey) => Map<string, string[]> = weakMemo(
  ({ files, resolver }) => {
    const includers = new Map<string, string[]>();
    for (const path of files.filter(isDocument)) {
      const site = resolver.sites.of(path);
      const page = site && resolver.library.tryRead(path);
      for (const { value, starts } of page ? includesOf(site, page) : []) {
        const file = resolver.resolve(path, value, starts)?.found?.path;
        if (file === undefined) continue;
        if (!includers.has(file)) includers.set(file, []);
        includers.get(file)!.push(path);
      }
    }
    return includers;
  },
);
