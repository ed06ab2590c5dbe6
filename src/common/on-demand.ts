/** Gives something that is made, or fetched, when it is first asked for. */
export type OnDemand<T> = (() => Promise<T>) & { made?: Promise<T> };

export function onDemand<T>(make: () => Promise<T>): OnDemand<T> {
  const get: OnDemand<T> = () => (get.made ??= make());
  return get;
}
