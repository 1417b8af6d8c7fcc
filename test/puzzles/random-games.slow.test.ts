import { playRandomGames } from "./random-games";

playRandomGames([0, 2]);
