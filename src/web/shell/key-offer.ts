import { identity } from "../api/identity";
import { isKeyVolatile, storedKey } from "../api/stored-key";
import { visit } from "../route";
import { useStore } from "../ui/use-store";

/**
 * Where the page asks the user to keep a copy of their key, if it does. A board fills the window, and a notice would
 * cover its score for the whole game, so there the key's button asks. A key that a reload would lose cannot wait.
 */
export function useKeyOffer(): "notice" | "button" | undefined {
  const { isOffered } = useStore(storedKey);
  const { trouble } = useStore(identity);
  const { view } = useStore(visit);
  if (!isOffered || trouble) return undefined;
  return view === "session" && !isKeyVolatile() ? "button" : "notice";
}
