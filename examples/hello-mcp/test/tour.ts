import { defineTour } from "@core/tooling/testing";

export default defineTour({
  async run(call) {
    await call("hello_greet", { name: "world" });
  },
});
