// Plays random matches, and throws if the game breaks a promise that the server relies on. Usage: node check.mjs
import { checkGame } from "turnlog/games";
import { ticTacToe } from "./tic-tac-toe.mjs";

checkGame(ticTacToe, { matches: 100 });
console.log("Tic-tac-toe passes.");
