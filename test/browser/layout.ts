import type { Tab } from "./tab";

/** No word runs over two lines, or past the edge of what holds it. */
export async function expectWholeWords({ page }: Tab) {
  const spoilt = await page.locator("main").evaluate((main) =>
    [...main.querySelectorAll(":is(p, dt, th, td, label, li, h2, .button span):not(svg *)")].flatMap((element) =>
      [...element.childNodes]
        .filter((node) => node.nodeType === node.TEXT_NODE && element.clientWidth > 1)
        .flatMap((node) =>
          [...node.textContent.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
            const range = main.ownerDocument.createRange();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const [first, ...more] = range.getClientRects();
            return more.length > 0 || first?.right > element.getBoundingClientRect().right + 1 ? [word] : [];
          }),
        ),
    ),
  );
  expect(spoilt).toEqual([]);
}
