import { useLayoutEffect } from "preact/hooks";

/** Names the browser's tab for as long as the component is shown. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    const general = document.title;
    document.title = `${title} · ${general}`;
    return () => void (document.title = general);
  }, [title]);
}
