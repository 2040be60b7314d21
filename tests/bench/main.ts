// deno-lint-ignore-file no-console
// Usage: deno task bench [NAME…] [REPOSITORY…]
// Each NAME_bench.ts exports `run(repositories)`. With no NAME, all of them run.

const known = [...Deno.readDirSync(import.meta.dirname)]
  .flatMap(({ name }) => /^(.+)_bench\.ts$/.exec(name)?.[1] ?? []).sort();
const named = Deno.args.filter((arg) => known.includes(arg));
const from = Deno.env.get("INIT_CWD") ?? ".";
const repositories = Deno.args.filter((arg) => !named.includes(arg))
  .map((path) => Deno.realPathSync(path.startsWith("/") ? path : `${from}/${path}`));

console.log(`Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores`);
for (const name of named.length > 0 ? named : known) {
  await (await import(`./${name}_bench.ts`)).run(repositories);
}
