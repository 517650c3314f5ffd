export { default as traits } from "../generated/traits.js";
