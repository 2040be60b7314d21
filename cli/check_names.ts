import { type Registered, REGISTRY } from "../checks/registry.ts";
import { oneOf } from "./arguments.ts";

/** The check that an argument names, or an error that lists them all. */
export function checkNamed(argument: string): Registered {
  const name = oneOf("check", argument, REGISTRY.map((check) => check.name));
  return REGISTRY.find((check) => check.name === name)!;
}
