// People give the answer that they got as often as the right one. The words round a label tell which it is.
import { namesOutput } from "./names";
import type { Node } from "./nest";

const DISOWNS =
  /^(?:actual|current|y?our|my|mine|gets?|getting|got|gives|gave|print(?:s|ed)|wrong|incorrect|not|실행|실제|현재|틀린|오답|잘못된|[내제]가?|[나저]의)$/i;
const VOUCHES =
  /^(?:correct|right|true|real|final|desired|expected|sample|example|올바른|맞는|정답|최종|모범|반례|기대(?:하는|한)?|원하는|예상|예제|예시)$/i;
/** "The answer" is the right one, but "the output" is whatever came out. */
const SAYS_NOTHING = /^(?:the|its|and|so|but|with)$/i;
const ANSWER = /^(?:ans|answer|답은?)$/i;

export function disowns({ text }: Node): boolean {
  return DISOWNS.test(text);
}

/** `lead` is the text before the value, and holds `label`. */
export function isVouchedFor(label: Node, lead: readonly Node[]): boolean {
  const index = lead.indexOf(label);
  return VOUCHES.test(lead[index - 1]?.text ?? "") || lead[index + 1]?.text === "should";
}

/** There are too many ways to say "mine" to list, so any word or remark that is not known casts doubt. */
export function mayBeWritersOwn(label: Node, lead: readonly Node[]): boolean {
  if (!(namesOutput(label.text) || ANSWER.test(label.text)) || isVouchedFor(label, lead)) return false;
  const index = lead.indexOf(label);
  const [before, after] = [lead[index - 1], lead[index + 1]];
  const isQualified = before?.kind === "word" && (namesOutput(label.text) || !SAYS_NOTHING.test(before.text));
  return isQualified || after?.kind === "group" || lead.some(disowns);
}

/** The "(wrong)" after a number. */
export function isDisowningRemark(node: Node | undefined): boolean {
  return node?.kind === "group" && node.nodes.length === 1 && disowns(node.nodes[0]);
}
