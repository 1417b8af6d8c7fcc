import { optionsFromEnvironment, readSettings } from "./src/server/settings";
import { dataSourceFor } from "./src/store/connect";
import { dialectFor } from "./src/store/location";

// For TypeORM's command line, on the database that the server would use: npm run typeorm -- migration:show
const { database } = readSettings(optionsFromEnvironment());

export default dataSourceFor(dialectFor(database), "write");
