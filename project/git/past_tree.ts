export { mergeBase } from "./merges.ts";
