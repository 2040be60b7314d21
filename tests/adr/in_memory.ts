// A folder of records in memory, changed through the entry points of adr/.

import { planStatus } from "../../adr/change.ts";
import { readCollection } from "../../adr/collection.ts";
import { planCreate } from "../../adr/create.ts";
import { planInit } from "../../adr/init.ts";
import { lint } from "../../adr/lint.ts";
import { planIndexes } from "../../adr/reindex.ts";
import { planRenumber } from "../../adr/renumber.ts";
import { noRepository } from "../../project/git/repository.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { loadConfig } from "../../state/config.ts";

const FOLDER = "docs/adr";
export const TODAY = "2026-06-15";

export const nygard = (number, title, status = "Accepted") =>
  `# ${number}. ${title}\n\nDate: 2024-03-01\n\n## Status\n\n${status}\n\n## Context\n\nText.\n`;

/** Names count from docs/adr, unless they start with a slash. */
const pathOf = (name) => name[0] === "/" ? name.slice(1) : `${FOLDER}/${name}`;

export class Records {
  files = new Map();
  notices = [];

  constructor(files = {}) {
    this.write(files);
  }

  get fs() {
    return memoryFileSystem(this.files);
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      this.files.set(
        pathOf(name),
        typeof text === "string" ? new TextEncoder().encode(text) : text,
      );
    }
    return this;
  }

  read = (name) => new TextDecoder().decode(this.files.get(pathOf(name)));
  list = () => readCollection(this.fs, [FOLDER]);
  statuses = () => this.list().map(({ status, successor }) => successor?.id ?? status);

  /** Makes a command's plan, and returns the name of the record that it is about. */
  #make({ plan, notices, file }) {
    for (const { action, path, from, after } of plan) {
      if (action !== "remove") this.files.set(path, after ?? this.files.get(from));
      if (action !== "write") this.files.delete(from ?? path);
    }
    this.notices = notices;
    return file?.slice(FOLDER.length + 1);
  }

  create = (title, more) =>
    this.#make(
      planCreate(this.fs, [FOLDER], {
        title,
        today: TODAY,
        folder: FOLDER,
        namesElsewhere: [],
        ...more,
      }),
    );
  /** The text of a new record. */
  created = (title, more) => this.read(this.create(title, more));
  setStatus = (id, status) => this.#make(planStatus(this.fs, [FOLDER], id, status));
  renumber = (id) => this.#make(planRenumber(this.fs, noRepository(), [FOLDER], id, new Map()));
  index = () => this.#make(planIndexes(this.fs, [FOLDER]));
  init = () => this.#make(planInit(this.fs, loadConfig(this.fs).config));
  lint = () =>
    lint(this.fs, [FOLDER], this.list(), loadConfig(this.fs).config["adr.shared_numbers"])
      .map(({ file, message }) => `${file.slice(FOLDER.length + 1)}: ${message}`).join("\n");
}
