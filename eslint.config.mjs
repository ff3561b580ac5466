// The page's scripts share one scope, so scripts/lint.sh checks them joined, as the page has them.
const browser = `document window location history localStorage matchMedia getComputedStyle Node
  addEventListener requestAnimationFrame devicePixelRatio URLSearchParams ResizeObserver Path2D
  setTimeout clearTimeout`;
const rules = `no-undef no-unused-vars no-redeclare no-shadow-restricted-names no-const-assign
  no-dupe-keys no-dupe-class-members no-duplicate-case no-fallthrough no-unreachable no-self-assign
  no-self-compare no-unsafe-negation no-unsafe-optional-chaining no-constant-binary-expression
  no-cond-assign use-isnan valid-typeof no-var prefer-const no-eval no-implied-eval no-new-func`;
const each = (names, value) => Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));

export default [{
  languageOptions: { sourceType: "script", globals: each(browser, "readonly") },
  rules: {
    ...each(rules, "error"),
    eqeqeq: ["error", "smart"],
    // Text from the input must stay text.
    "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" },
      { property: "insertAdjacentHTML" }],
  },
}];
