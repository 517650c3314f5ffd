// In a file of its own, so that a registry in a folder never loads it.
export { Agent, interceptors, ProxyAgent } from "undici";
