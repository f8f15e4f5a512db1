import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 110],
      "max-lines": ["error", 320],
      "no-var": "error",
      "prefer-const": "error",
      // Safari reads these only from 16.4, and one that it cannot read stops the whole page.
      "no-restricted-syntax": ["error", "StaticBlock", String.raw`Literal[regex.pattern=/\(\?<[=!]/]`],
      // Words are users' text, and must never be read as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
