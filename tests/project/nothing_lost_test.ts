// A random project, a crash at a random step, whatever a user does next, and a random writing command.
// CC_OS_SEEDS asks for a longer run: a number of seeds, or a range such as 5001-10000.

import { dirname } from "../../project/path.ts";
import { lacks, ok, same } from "../support/assert.ts";
import { filesIn, Project } from "../support/project.ts";
import { seeded } from "../support/random.ts";
import { crash, ownFiles, runHere } from "../support/in_process.ts";

const [LAST, FIRST = 1] = (Deno.env.get("CC_OS_SEEDS") ?? "60").split("-").map(Number).reverse();

/** Every word of a project is unique, so that losing any copy of a text shows. Some are Latin-1. */
const WORD = /\bwq\d+[x\xfc]z\b/g;
const GENERATED_LIST = /<!-- cc-os:adr-index:start -->[^]*?<!-- cc-os:adr-index:end -->/g;

function wordsIn(files) {
  const texts = Object.values(files).map((text) => text.replaceAll("\0", ""));
  return new Set(texts.flatMap((text) => text.replace(GENERATED_LIST, "").match(WORD) ?? []));
}

/** Making a repository takes longer than the rest, so this many seeds start from copies of one. */
const SEEDS_PER_PROJECT = 5;

/** The random choices: those that make a project, and then those of each seed. */
class Story {
  #words = 0;

  constructor(seed) {
    this.reseed(seed);
    this.isLatin1 = this.below(5) === 0;
    this.place = this.pick(["decisions", "decisions", "doc/arch/adr", "docs/adr", "DECISIONS.md"]);
  }

  reseed(seed) {
    Object.assign(this, seeded(seed));
  }

  word = () => `wq${++this.#words}${this.isLatin1 && this.below(3) === 0 ? "\xfc" : "x"}z`;

  /** Text as an editor might save it. */
  saved(text) {
    const bytes = [...this.below(4) ? text : text.replaceAll("\n", "\r\n")].map((each) =>
      each.charCodeAt(0)
    );
    const form = this.isLatin1 ? 9 : this.below(14);
    if (form === 0) return Uint8Array.from([0xff, 0xfe, ...bytes.flatMap((byte) => [byte, 0])]);
    return Uint8Array.from(form === 1 ? [0xef, 0xbb, 0xbf, ...bytes] : bytes);
  }

  record(number, link) {
    const { word, pick } = this;
    const [title, status] = [`${word()} ${word()}`, pick(["accepted", "proposed"])];
    const body = `${word()}${pick(["", `, see [${word()}](${link})`])}.\n`;
    if (this.place.endsWith(".md")) {
      return `## ADR-${number}: ${title}\n\nStatus: ${status}\n\n${body}\n`;
    }
    return pick([
      `# ${number}. ${title}\n\nStatus: ${status}\n\n${body}`,
      `# ${number}. ${title}\n\nStatus: ${status} by ${word()}\n\n${body}`,
      `# ${number}. ${title}\n\n## Status\n\n${status}\n\n${word()}\n\n## Context\n\n${body}`,
      `---\nstatus: ${status}\nowner: ${word()}\n---\n# ${title}\n\n${body}`,
      `# ${title}\n\n| Status | Owner |\n|---|---|\n| ${status} | ${word()} |\n\n${body}`,
    ]);
  }

  /** Records, pages that link to them and to a guide that has moved, and some uncommitted work. */
  project() {
    const { word, below, place } = this;
    const isLog = place.endsWith(".md");
    const link = `${isLog ? "" : "../".repeat(place.split("/").length)}guide.md`;
    const records = Array.from({ length: 2 + below(3) }, (_, at) => this.record(at + 1, link));
    const optional = {
      [`${place}/README.md`]: `# Decisions\n\n${word()}\n`,
      [`${place}/img/sketch.svg`]: `<svg>${word()}</svg>\n`,
      ".adr-dir": `${place}\n`,
    };
    const texts = isLog ? { [place]: `# Decisions\n\n${word()}\n\n${records.join("")}` } : {
      ...Object.fromEntries(records.map((text, at) => [`${place}/000${at + 1}-choice.md`, text])),
      ...Object.fromEntries(Object.entries(optional).filter(() => below(2))),
    };
    const first = isLog ? place : `${place}/0001-choice.md`;
    texts["README.md"] = `# ${word()}\n\n[${word()}](${first}), [${word()}](guide.md)\n`;
    const project = new Project({
      ...Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, this.saved(text)])),
      "guide.md": "# A guide that will move\n",
    }).commit();
    project.git("mv", "guide.md", "manual.md");
    if (below(2)) this.edit(project);
    if (below(2)) project.commit();
    return project;
  }

  command() {
    const { pick } = this;
    const id = pick(["1", "2", "2", "9"]);
    const title = pick(["Steel", "Brass"]);
    return pick([
      "adr migrate --apply",
      "adr migrate --apply",
      `adr migrate ${this.place} --apply`,
      "clean --apply",
      "adr init",
      "adr index",
      `adr create ${title}`,
      `adr create ${title} --status accepted --supersedes ${id}`,
      `adr set-status ${id} ${pick(["accepted", "deprecated"])}`,
      `adr renumber ${id}`,
    ]);
  }

  #anyFile = (project) =>
    this.pick(Object.keys(ownFiles(project)).filter((path) => /\.(md|svg)$/.test(path)));

  edit(project) {
    const path = this.#anyFile(project);
    const bytes = project.bytes(path);
    const added = [...`\n${this.word()}\n`].map((each) => each.charCodeAt(0));
    const tail = bytes[0] === 0xff ? added.flatMap((byte) => [byte, 0]) : added;
    project.write({ [path]: Uint8Array.from([...bytes, ...tail]) });
  }

  /** What a user may do after a crash. */
  reactions = {
    "nothing": () => {},
    "edit": (project) => this.edit(project),
    "undo": (project) => project.git("reset", "-q", "--hard") + project.git("clean", "-qfd"),
    "undo tracked files": (project) => project.git("reset", "-q", "--hard"),
    "remove new files": (project) => project.git("clean", "-qfd"),
    "stash": (project) => project.git("stash", "-uq"),
    "switch branch": (project) => project.commit().git("switch", "-qc", "earlier", "HEAD~1"),
    "delete a file": (project) => Deno.removeSync(`${project.root}/${this.#anyFile(project)}`),
    "delete a folder": (project) => {
      const path = this.#anyFile(project);
      Deno.removeSync(`${project.root}/${dirname(path) || path}`, { recursive: true });
    },
  };
}

/** A project's files with those of its repository, but for git's samples. The project is removed. */
function withRepository(project) {
  const repository = Object.entries(filesIn(project.root, ".git"));
  const files = {
    ...project.files(),
    ...Object.fromEntries(repository.filter(([path]) => !path.endsWith(".sample"))),
    ".git/config": "[maintenance]\nauto = false\n",
  };
  Deno.removeSync(project.root, { recursive: true });
  return files;
}

function assertKept(before, after, when) {
  const kept = wordsIn(after);
  same([...wordsIn(before)].filter((word) => !kept.has(word)), [], `words were lost ${when}`);
}

/** Plays one seed, and says how its last command ended. */
async function play(story, project, log) {
  const first = story.command();
  const needsAdopting = !/migrate|init|clean/.test(first) && !story.place.endsWith(".md");
  if (needsAdopting) project.write({ ".cc-os/config": `adr.dir = ${story.place}\n` });
  const original = ownFiles(project);
  await crash(project, first, 2 + story.below(first.includes("migrate") ? 12 : 3));
  const wasHalfMade = project.has(".cc-os/plan/journal.json");
  assertKept(original, ownFiles(project), `in the crash of ${first}`);

  const reaction = story.pick(Object.keys(story.reactions));
  story.reactions[reaction](project);
  const second = story.below(3) === 0 ? first : story.command();
  const before = ownFiles(project);
  const { code, output } = await runHere(project, second);
  log.push(first, reaction, second, output);
  lacks(output, "not foreseen");
  assertKept(before, ownFiles(project), "by the second command");
  if (code !== 0) same(ownFiles(project), before, "a refusal changed files");
  if (!output.includes("cannot be finished")) {
    if (!wasHalfMade) return "no plan was left";
    if (output.includes("Finished the interrupted")) return "finished";
    return output.includes("half made") ? "left half made by a refusal" : "found undone";
  }

  ok(reaction !== "nothing", "a plan that nobody touched cannot be finished");
  const aborted = await runHere(project, "abort");
  same([aborted.code, project.has(".cc-os/plan")], [0, false], aborted.output);
  const aside = Object.values(filesIn(project.root, ".cc-os")).map((bytes) =>
    String.fromCharCode(...bytes)
  );
  assertKept(before, { ...ownFiles(project), ...aside }, "by abort");
  return "refused, then aborted";
}

Deno.test("no word is lost in a crash or after one, and a refusal changes nothing", async (t) => {
  const endings = {};
  let story, files;
  for (let seed = FIRST; seed <= LAST; seed++) {
    if (!story || seed % SEEDS_PER_PROJECT === 1) {
      story = new Story(-Math.ceil(seed / SEEDS_PER_PROJECT));
      files = withRepository(story.project());
    }
    story.reseed(seed);
    const [project, log] = [new Project(files, { git: false }), []];
    const ending = await play(story, project, log).catch((cause) => {
      throw new Error(`seed ${seed}: ${log.join(" | ")}`, { cause });
    });
    endings[ending] = (endings[ending] ?? 0) + 1;
    Deno.removeSync(project.root, { recursive: true });
  }
  await t.step(`the seeds reach the endings that matter: ${JSON.stringify(endings)}`, () => {
    ok(["finished", "found undone", "refused, then aborted"].every((each) => endings[each] > 0));
  });
});
