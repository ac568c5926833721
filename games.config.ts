// The games that `npm start` and this repository's AWS stack serve beside the built-in ones. Export your own here too.
export * from "./examples/games/index.mjs";
