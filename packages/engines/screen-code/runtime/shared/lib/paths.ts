export type Params = Record<string, string>;

/** A route such as "/orders/:id" with its parameters filled in. */
export const pathTo = (route: string, params: Record<string, unknown>) =>
  route.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name] ?? "")));

export function decoded(part: string) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const partsOf = (path: string) =>
  path
    .replace(/[?#].*/, "")
    .split("/")
    .filter(Boolean);

function paramsOf(route: string, path: string): Params | undefined {
  const [wanted, given] = [partsOf(route), partsOf(path).map(decoded)];
  if (wanted.length !== given.length || wanted.some((part, at) => part[0] !== ":" && part !== given[at]))
    return undefined;
  return Object.fromEntries(wanted.flatMap((part, at) => (part[0] === ":" ? [[part.slice(1), given[at] ?? ""]] : [])));
}

/** The page at a path. "/orders/new" comes before "/orders/:id". */
export function pageAt<Page extends { route: string }>(pages: readonly Page[], path: string) {
  const found = pages.flatMap((page) => {
    const params = paramsOf(page.route, path);
    return params ? [{ page, params }] : [];
  });
  return found.sort((a, b) => Object.keys(a.params).length - Object.keys(b.params).length)[0];
}

/** An address from the data, unless it would run code. */
export const safeAddress = (address: string) => (/^\s*(https?:|mailto:|tel:|[/#?])/i.test(address) ? address : "#");
