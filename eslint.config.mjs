import js from "@eslint/js";
import globals from "globals";

const foundryGlobals = Object.fromEntries(
  `Actor ActiveEffect canvas ChatMessage Combat CONFIG CONST dnd5e foundry fromUuid fromUuidSync game getDocumentClass
  Handlebars Hooks Item PIXI Roll Scene TokenDocument ui User`
    .split(/\s+/)
    .map(name => [name, "readonly"])
);

export default [
  { ignores: [".tools/", "dist/", "pkg/", "target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error"
    }
  },
  { files: ["module/**", "tests/**"], languageOptions: { globals: { ...globals.browser, ...foundryGlobals } } },
  { files: ["tests/**"], languageOptions: { globals: { rig: "readonly" } } },
  { ignores: ["module/**"], languageOptions: { globals: globals.node } }
];
