/** Scenarios that call tools, prompts or resources by fixed names. Only the fixture server has those. */
export const NEEDS_FIXTURE = /^(tools-call-|prompts-get-|resources-(read|templates-read))/;

/** What the kit does not pass, by scenario or by `scenario:check`. The suite fails if one of these starts to pass. */
export const EXPECTED_FAILURES = [
  { name: /^completion-complete/, reason: "The kit does not declare the optional completions capability." },
  { name: /^resources-(un)?subscribe/, reason: "The kit does not declare the optional subscribe capability." },
  {
    name: /^tools-call-(audio|embedded-resource|mixed-content)/,
    reason: "A result holds only text and PNG, which every host shows.",
  },
  {
    name: /^(tools-call-elicitation|elicitation-)/,
    reason: "The kit asks for no forms: every tool works without elicitation.",
  },
  { name: /^input-required-result-/, reason: "No tool interrupts a 2026 call to ask the client for input." },
  { name: /^tasks-/, reason: "The tasks extension is not declared." },
  { name: /^json-schema-2020-12/, reason: "Listed schemas leave out $schema and $defs, which some hosts refuse." },
  { name: /^http-custom-header-server-validation/, reason: "No tool mirrors an argument into a header." },
  {
    name: /^server-stateless:sep-2575-(server-rejects-undeclared-capability|missing-capability-http-400|http-server-no-independent-requests-on-stream)$/,
    reason: "These need a tool that demands a client capability, and the kit allows none.",
  },
];
