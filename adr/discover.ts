import { decode } from "../project/encoding.ts";
import { type FileSystem, unlessUnreadable } from "../project/file_system.ts";
import { gitIgnore } from "../project/ignore.ts";
import { ancestors, basename, dirname, isWithin } from "../project/path.ts";
import { walk } from "../project/walk.ts";
import { ADR_FOLDER_NAME } from "../state/config.ts";
import { isPage } from "./file_names.ts";
import { type Page, readPage } from "./page.ts";
import { isLogName, readLog } from "./reading/log.ts";
import { readRecord, readsLikeADecision } from "./reading/parse_record.ts";
import { mayBeRecord, recordName } from "./reading/record_name.ts";

/** Records in these are other people's, or samples. */
const NOT_OURS =
  /^(node_modules|vendor|third.party|\.cc-os|(\w+[-_])?tests?|__tests__|testdata|(__)?fixtures?(__)?|examples?|templates?)$/;
const SAMPLE = 3;

/** The places in a project that hold decision records. */
export interface Discovery {
  folders: string[];
  logs: string[];
}

/** The folders among `files` that hold records, as far as names alone can tell. */
export function foldersByName(files: string[]): string[] {
  return [...new Set(files.filter(isPage).map(dirname))].filter((folder) =>
    ADR_FOLDER_NAME.test(basename(folder)) && !folder.split("/").some((name) => NOT_OURS.test(name))
  );
}

/** Looks through a project for records, by the names of files and folders and a sample of the text. */
export function discover(fs: FileSystem): Discovery {
  const ignores = gitIgnore(fs);
  const { files } = walk(
    fs,
    "",
    (path, kind) =>
      (kind === "folder" ? !NOT_OURS.test(basename(path)) : kind === "file" && isPage(path)) &&
      !ignores(path, kind === "folder"),
  );
  const pageAt = (file: string): Page =>
    readPage(file, unlessUnreadable(() => decode(fs.read(file))) ?? "");
  const decides = (file: string): boolean => readsLikeADecision(readRecord(pageAt(file)));
  const found = [...Map.groupBy(files.filter(mayBeRecord), (file) => recordName(file).folder)]
    .flatMap(([folder, pages]) => {
      const marked = pages.filter((file) => recordName(file).number ?? recordName(file).period);
      const named = ancestors(folder).findLast((each) => ADR_FOLDER_NAME.test(basename(each)));
      if (named !== undefined) {
        return marked.length > 0 ||
            pages.filter((file) => !isLogName(file)).slice(0, SAMPLE).some(decides)
          ? named
          : [];
      }
      const hasDecisionSection = (file: string): boolean =>
        pageAt(file).lines.some(({ kind, text }) =>
          kind === "heading" && /^\W*decision/i.test(text)
        );
      const isSeries = marked.some((file) => /adr/i.test(recordName(file).prefix)) ||
        (marked.length > 0 &&
          marked.slice(0, SAMPLE).every((file) =>
            recordName(file).number && hasDecisionSection(file)
          ));
      return isSeries && folder !== "" ? folder : [];
    });
  const folders = [...new Set(found)].filter((folder) =>
    !found.some((other) => isWithin(other, dirname(folder)))
  ).sort();
  const logs = files.filter((file) =>
    isLogName(file) && !folders.some((folder) => isWithin(folder, file)) &&
    readLog(pageAt(file)).length > 0
  );
  return { folders, logs };
}
