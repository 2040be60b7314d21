import { anyOf, type Removal } from "../../project/git/removals.ts";
import { leavesRoot } from "../../project/path.ts";
import type { Survey } from "../survey.ts";
import type { Kind, Whereabouts } from "./kind.ts";
import type { Miss, Place } from "./reference.ts";

interface Answer extends Pick<Whereabouts, "path" | "cause"> {
  place: Place;
}

function isInProject({ path }: Place): boolean {
  return path !== "" && !leavesRoot(path);
}

/** The paths of those places that lie in the project. */
export function pathsOf(places: Place[]): string[] {
  return places.filter(isInProject).map(({ path }) => path);
}

/** Where git shows that the file at one of `places` went. */
async function byMove(
  places: Place[],
  removal: Removal | undefined,
  { moves }: Survey,
): Promise<Answer[]> {
  const path = removal && await moves.destination(removal);
  if (!removal || !path) return [];
  const place = places.find((each) => each.path.toLowerCase() === removal.path.toLowerCase());
  return [{ path, cause: "moved", place: place ?? { path: removal.path } }];
}

/** The files that lie at `places`, in any letter case. */
function onDisk(places: Place[], cause: Answer["cause"], { locate, inAnyCase }: Survey): Answer[] {
  return places.filter(isInProject).flatMap((place) => {
    const path = locate(place.path) ? place.path : inAnyCase(place.path);
    return path !== undefined && locate(path) ? [{ path, cause, place }] : [];
  });
}

/** What the reference meant from the folders in which its document once lay. */
async function fromEarlierFolders(miss: Miss, kind: Kind, survey: Survey): Promise<Answer[]> {
  const origins = await survey.moves.origins(miss.document.path);
  const now = new Set(pathsOf(miss.places));
  const answers = await Promise.all(origins.map(async (origin) => {
    const places = kind.placesFrom!(origin, miss, survey).filter(({ path }) => !now.has(path));
    const found = onDisk(places, "document_moved", survey);
    if (found.length > 0) return found;
    return byMove(places, await survey.removals.latest(anyOf(pathsOf(places))), survey);
  }));
  return answers.flat();
}

/** Whether a document already had this path just before a removal. */
async function layHereBefore(
  removal: Removal,
  path: string,
  { repository }: Survey,
): Promise<boolean> {
  // A change in hand seldom touches the document too, and then git need not be started.
  const isAsCommitted = removal.commit === undefined && repository.tracks(path) &&
    !(await repository.uncommitted()).includes(path);
  return isAsCommitted || repository.objects.has(`${removal.before}:${path}`);
}

/** Looks for the file that a miss meant. Where there are two answers, there is none. */
export async function findWhereabouts(
  miss: Miss,
  kind: Kind,
  removal: Removal | undefined,
  survey: Survey,
): Promise<Whereabouts | undefined> {
  if (miss.places.length === 0) return undefined;
  const [moved, isSettled] = await Promise.all([
    byMove(miss.places, removal, survey),
    // A target that went while the document already lay here is the one that it meant.
    removal && layHereBefore(removal, miss.document.path, survey),
  ]);
  const answers = [
    ...moved,
    ...onDisk(miss.places, "letter_case", survey),
    ...isSettled || !kind.placesFrom ? [] : await fromEarlierFolders(miss, kind, survey),
  ];
  if (new Set(answers.map(({ path }) => path)).size !== 1) return undefined;
  const { path, cause, place } = answers[0];
  return { path, cause, respelled: kind.respell?.(miss, place, path, survey) };
}
