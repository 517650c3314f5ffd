export { default as examples } from "../generated/examples.js";
