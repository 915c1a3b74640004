import { TempterError } from "./error.js";

/** The same `methods`, but each throws at an argument that it does not take. */
export function strict<T extends object>(methods: T): T {
  const guarded = Object.entries(methods).map(([name, method]: [string, unknown]) => {
    if (typeof method !== "function") return [name, method];
    const guard = (...values: unknown[]): unknown => {
      // `map` and its kin give a callback the item, its index and the array.
      const [item, index, items] = values;
      const isCallback = method.length === 1 && Array.isArray(items) && Object.is(items[index as number], item);
      if (isCallback || values.slice(method.length).every((value) => value === undefined)) return method(...values);
      throw new TempterError(`${name} takes ${method.length} argument${method.length === 1 ? "" : "s"}`);
    };
    return [name, guard];
  });
  return Object.fromEntries(guarded);
}
