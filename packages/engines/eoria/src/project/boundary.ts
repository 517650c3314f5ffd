import { AsyncLocalStorage } from "node:async_hooks";
import { isInside, readText } from "@core/files";

const boundaries = new AsyncLocalStorage<string>();

/** While `work` runs, a project's file that lies outside `boundary`, through a link or upwards, counts as absent. */
export const readingWithin = <Result>(boundary: string, work: () => Result): Result => boundaries.run(boundary, work);

export const isReadable = (path: string) => isInside(path, boundaries.getStore());

export const readProjectText = async (path: string) => (isReadable(path) ? readText(path) : undefined);
