import { fieldsOf, type Git } from "./git.ts";

/** The settings of git that bear on a scan. */
export interface Settings {
  /** The keys of the project's filters. */
  filters: string[];
  /** The address of each remote, as the config spells it. */
  remoteUrls: string[];
  /** Whether the user names an ignore file of their own. */
  hasExcludesFile: boolean;
}

const KEYS = String.raw`^(filter\..*|remote\..*\.url|core\.excludesfile)$`;

/** Reads them all in one call. */
export async function readSettings(git: Git): Promise<Settings> {
  const settings = fieldsOf(await git(["config", "-z", "--get-regexp", KEYS]))
    .map((setting) => setting.split(/\n(.*)/s));
  const under = (section: string): string[][] =>
    settings.filter(([key]) => key.startsWith(section));
  return {
    filters: under("filter.").map(([key]) => key),
    remoteUrls: under("remote.").map(([, url = ""]) => url),
    hasExcludesFile: under("core.").length > 0,
  };
}
