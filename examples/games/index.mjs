// `npm start` serves them all. With the package: turnlog serve --games node_modules/turnlog/examples/games/index.mjs
export { battleship } from "./battleship/game.mjs";
export { connectFour } from "./connect-four/game.mjs";
export { crazyEights } from "./crazy-eights/game.mjs";
export { rockPaperScissors } from "./rock-paper-scissors/game.mjs";
