import { InputError } from "../engine/input-error";

/** Every course component gets this from the remark plugin: `file:line:column` of its tag. */
export interface Placed {
  place?: string;
}

/** Runs a component's work, and puts the tag's place before any complaint about its props. */
export async function atPlace<T>(place: string | undefined, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError && place ? new InputError(`${place} ${error.message}`) : error;
  }
}

export function siteUrl(path: string): string {
  return import.meta.env.BASE_URL + path;
}
