import { type Day, localDay } from "../project/dates.ts";
import { disk, realPath } from "../project/disk.ts";
import type { FileSystem } from "../project/file_system.ts";
import { type Git, gitAt, NO_GIT } from "../project/git/git.ts";
import type { Launch } from "../project/launch.ts";
import {
  basename,
  child,
  dirname,
  fromNative,
  isWithin,
  relative,
  resolve,
} from "../project/path.ts";
import { UserError } from "../project/user_error.ts";
import { type Config, CONFIG_FILE, loadConfig } from "../state/config.ts";
import { tell } from "./output.ts";

/** The project that a command runs in, for a command that changes none of its files. */
export class ReadingSession {
  readonly fs: FileSystem;
  readonly now = new Date();
  readonly git: Git;
  #config?: Config;

  constructor(readonly launch: Launch) {
    this.fs = disk(launch.root);
    this.git = launch.inGit ? gitAt(launch.root) : NO_GIT;
  }

  get today(): Day {
    return localDay(this.now);
  }

  /** The settings. Lines that are not used are reported once. */
  readonly config = (): Config => {
    if (this.#config) return this.#config;
    const { config, problems } = loadConfig(this.fs);
    for (const { line, explanation } of problems.slice(0, 10)) {
      tell(`cc-os: ${CONFIG_FILE}:${line} is not used: ${explanation}`);
    }
    return this.#config = config;
  };

  /** Reads the settings again, without reporting their faults twice. */
  protected reloadConfig(): void {
    this.#config &&= loadConfig(this.fs).config;
  }

  /** The absolute path that an argument means from the user's directory. It need not exist. */
  absolute(argument: string): string {
    const path = resolve(child(this.launch.root, this.launch.folder), fromNative(argument));
    if (isWithin(this.launch.root, path)) return path;
    // The way to the project may lead through a symlink, as /tmp does on macOS.
    return realPath(path) ?? child(realPath(dirname(path)) ?? dirname(path), basename(path));
  }

  /** The project path that an argument means. */
  pathOf(argument: string): string {
    const path = this.absolute(argument);
    if (isWithin(this.launch.root, path)) return relative(this.launch.root, path);
    throw new UserError(`${argument} is outside this project; run cc-os -C DIR to work in another`);
  }
}
