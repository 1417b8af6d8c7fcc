import { playRandomGames } from "../puzzles/random-games";

playRandomGames([0, 2]);
