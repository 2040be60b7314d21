// What each session of an agent began its turn with, and what it was told.

import { DAY_MS } from "../project/dates.ts";
import type { FileSystem } from "../project/file_system.ts";
import { asObject, parseJson } from "../project/json.ts";
import { child } from "../project/path.ts";
import { digest } from "../project/stamp.ts";
import { STATE_FOLDER } from "./folder.ts";
import { readState } from "./state_store.ts";
import { type StateWriter, withStateLock } from "./state_writer.ts";

const SESSIONS = `${STATE_FOLDER}/sessions`;
const TROUBLE = `${SESSIONS}/trouble.json`;
const SESSION_FILE = /^[\w-]*\.[\da-f]{16}\.(session|copies)\.json$/;
const KEPT_MS = 7 * DAY_MS;
const LOCK_WAIT_MS = 1500;

/** One prompt, and the work that answers it. */
export interface Turn {
  /** The client's name for it. */
  id?: string;
  /** HEAD when it began. */
  head?: string;
  /** The size of HEAD's reflog when it began. */
  reflogSize?: number;
  /** A digest of the checkout when it began, and when it was last compared. */
  began: string;
  seen: string;
  /** Whether any of its tool calls changed the project. */
  wrote?: boolean;
  /** Whether the hook ran out of time, as it would again. */
  gaveUp?: boolean;
  told: string[];
  handedBack: string[];
}

/** What is remembered of a session. */
export interface SessionState {
  turn?: Turn;
  /** The records that each agent of the session has heard. */
  heard: { agent: string; records: string[] }[];
}

/** A file that was not committed when a turn began. Without `text`, there was no file. */
export interface FileCopy {
  path: string;
  stamp: string;
  text?: string | null;
  isSymlink?: true;
}

/** Why the hook last said nothing when it might have had something to say. */
export interface Trouble {
  at: string;
  reason: string;
}

function readVersioned(fs: FileSystem, path: string): Record<string, unknown> {
  const stored = asObject(parseJson(readState(fs, path)));
  return stored.version === 1 ? stored : {};
}

function writeVersioned(writer: StateWriter, path: string, value: object): void {
  writer.write(path, JSON.stringify({ ...value, version: 1 }));
}

/** The files of one session. */
export class SessionStore {
  readonly #stateFile: string;
  readonly #copiesFile: string;

  /** The client chooses `id`, so only its harmless characters reach a file's name. */
  constructor(readonly fs: FileSystem, id: string) {
    const name = `${SESSIONS}/${id.replace(/[^\w-]/g, "").slice(0, 40)}.${digest(id)}`;
    this.#stateFile = `${name}.session.json`;
    this.#copiesFile = `${name}.copies.json`;
  }

  /** What is stored. A part that is damaged reads as absent. */
  read(): SessionState {
    const stored = readVersioned(this.fs, this.#stateFile);
    const { began, told, handedBack } = asObject(stored.turn);
    const hasTurn = typeof began === "string" && Array.isArray(told) && Array.isArray(handedBack);
    return {
      ...stored,
      turn: hasTurn ? stored.turn as Turn : undefined,
      heard: [stored.heard].flat().map(asObject).flatMap(({ agent, records }) =>
        typeof agent === "string" && Array.isArray(records) ? { agent, records } : []
      ),
    };
  }

  /** The uncommitted files of the checkout whose digest is `began`, if they are still kept. */
  copies(began: string): FileCopy[] | undefined {
    const { began: kept, files } = readVersioned(this.fs, this.#copiesFile);
    const isSound = Array.isArray(files) && files.every((file) => typeof file?.path === "string");
    return kept === began && isSound ? files : undefined;
  }

  /** Changes the state under the lock, so that hooks that run together see each other's changes. */
  update<Result>(change: (state: SessionState) => Result): Promise<Result> {
    return this.#locked((writer) => this.#change(writer, change));
  }

  /** Starts a turn. `copy` is not called if nothing changed since the last one began. */
  beginTurn(turn: Turn, copy: () => FileCopy[]): Promise<void> {
    const files = this.copies(turn.began) ? undefined : copy();
    return this.#locked((writer) => {
      if (files) writeVersioned(writer, this.#copiesFile, { began: turn.began, files });
      this.#change(writer, (state) => state.turn = turn);
    });
  }

  #change<Result>(writer: StateWriter, change: (state: SessionState) => Result): Result {
    const state = this.read();
    const result = change(state);
    writeVersioned(writer, this.#stateFile, state);
    return result;
  }

  #locked<Result>(work: (writer: StateWriter) => Result): Promise<Result> {
    return withStateLock(this.fs.root, (writer) => {
      if (!this.fs.stat(this.#stateFile)) sweep(writer);
      return work(writer);
    }, LOCK_WAIT_MS);
  }
}

function sweep(writer: StateWriter): void {
  for (const [name, kind] of writer.fs.list(SESSIONS) ?? []) {
    if (kind !== "file" || !SESSION_FILE.test(name)) continue;
    const modified = writer.fs.stat(child(SESSIONS, name))?.modified;
    if (modified && Date.now() - modified.getTime() > KEPT_MS) writer.remove(child(SESSIONS, name));
  }
}

/** Leaves word for `cc-os status`, since the hook itself keeps silent. */
export function recordTrouble(root: string, reason: string, now: Date): Promise<void> {
  const trouble: Trouble = { at: now.toISOString(), reason };
  return withStateLock(root, (writer) => writeVersioned(writer, TROUBLE, trouble), LOCK_WAIT_MS);
}

/** The latest trouble of the past week. */
export function lastTrouble(fs: FileSystem, now: Date): Trouble | undefined {
  const { at, reason } = readVersioned(fs, TROUBLE);
  if (typeof at !== "string" || typeof reason !== "string") return undefined;
  return now.getTime() - Date.parse(at) <= KEPT_MS ? { at, reason } : undefined;
}
