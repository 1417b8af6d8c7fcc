import { sessionAddress } from "../route";
import { useTask } from "./use-task";

/** Makes a session, and goes to it. */
export function useOpener(): (make: () => Promise<string>) => void {
  const { run } = useTask();
  return (make) => run(async () => location.assign(sessionAddress(await make())));
}
