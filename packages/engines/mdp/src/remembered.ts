/** Works a value out once for each object, and keeps it for as long as that object lives. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, make(key)).get(key) as Value);
}
