const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

export const isLoopback = (url: URL) => LOOPBACK.test(url.hostname);
export const portOf = (url: URL) => Number(url.port) || (/^(https|wss):$/.test(url.protocol) ? 443 : 80);
const hostAndPort = (url: URL) => `${url.hostname}:${portOf(url)}`;

export const isListed = (url: URL, hosts: string[]) =>
  hosts
    .map((host) => host.toLowerCase().replace(/^https?:\/\/|\/.*$/g, ""))
    .some((host) => host === url.hostname || host === hostAndPort(url));

/** What a page may load from: its own address, the listed hosts and, if it is on loopback, the other ports there. */
export const reachOf =
  (start: URL, hosts: string[], isExposed: boolean) =>
  (url: URL): boolean =>
    hostAndPort(url) === hostAndPort(start) ||
    isListed(url, hosts) ||
    (!isExposed && isLoopback(start) && isLoopback(url));
