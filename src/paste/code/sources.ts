// Source = Expression | "enumerate(" Source ( "," start )? ")" | "zip(" Source ( "," Source )* ")"
//        | Source "." ( "entries()" | "withIndex()" | "enumerated()" | "indices" )
//        | "range(" Count ")" | "0..<" Count | "0 until" Count
// Count  = number | "len(" Expression ")" | Expression "." ( "length" | "size" | "size()" | "count" )
import { limits } from "../../limits";
import { calleeOf, contents, is, isGroup, isLoneNumber, type Node, spells, splitAt } from "../syntax/brackets";
import { type Fault, type List, notWorkedOut, numberOf, placeOf, tupleOf, unknown, type Value } from "../values";
import type { Source } from "./loop-headers";
import { MOST_NODES } from "./operands";

type Read = (expression: readonly Node[], wantsOnlyLength?: boolean) => Value;
type Rows = readonly Value[] | Fault;

/** One round more than a text may have puzzles is enough to show that there are too many. */
const MOST_ROUNDS = limits.pastedPuzzles + 1;

/** Gives the value that a loop takes in each round. */
export function rowsOf(source: Exclude<Source, { kind: "calls" }>, read: Read): Rows {
  const { kind, nodes } = source;
  if (kind === "count") return countTo(nodes, read);
  if (kind === "indices") return indicesOf(nodes, read);
  return kind === "numbered" ? numbered(itemsOf(nodes, read), 0) : itemsOf(nodes, read);
}

function itemsOf(nodes: readonly Node[], read: Read): Rows {
  const last = nodes[nodes.length - 1];
  const args =
    nodes.length === 2 && isGroup(last, "(") && last.nodes.length <= MOST_NODES ? splitAt(contents(last), ",") : [];
  const callee = args.length > 0 && args.every((one) => one.length > 0) ? calleeOf(last) : "";
  if (callee === "enumerate") {
    const start =
      args[1]
        ?.map(({ text }) => text)
        .join("")
        .replace("start=", "") ?? "0";
    if (/^\d+$/.test(start)) return numbered(itemsOf(args[0], read), Number(start));
  }
  if (callee === "zip") return zipped(args.map((one) => itemsOf(one, read)));
  if (callee === "range" && args.length === 1) return countTo(args[0], read);
  if (callee === "range" && args.length === 2 && isLoneNumber(args[0]) && is(args[0][0], "0"))
    return countTo(args[1], read);
  if (nodes.length > 4 && ["0", ".", ".", "<"].every((text, at) => is(nodes[at], text)))
    return countTo(nodes.slice(4), read);
  if (nodes.length > 2 && is(nodes[0], "0") && is(nodes[1], "until")) return countTo(nodes.slice(2), read);

  const indexed = ownerOf(nodes, /^(?:entries|withIndex|enumerated)$/);
  if (indexed) return numbered(itemsOf(indexed, read), 0);
  const owner = ownerOf(nodes, /^indices$/);
  if (owner) return indicesOf(owner, read);
  const list = listIn(nodes, read);
  return list.kind === "fault" ? list : [...list.items, ...(list.commentedOut ?? [])];
}

/** A record gives its keys in some languages and its values in others. */
function listIn(nodes: readonly Node[], read: Read): List | Fault {
  const value = read(nodes);
  if (value.kind === "fault") return nodes.length === 1 ? value : unknown(value);
  if (value.kind !== "list" || value.keys) return unknown(notWorkedOut(nodes[0]));
  return { ...value, items: value.items.slice(0, MOST_ROUNDS) };
}

/** Gives the `cases` of `cases.size` or `cases.size()`. */
function ownerOf(nodes: readonly Node[], member: RegExp): readonly Node[] | undefined {
  const last = nodes.at(-1);
  const dot = nodes.length - (isGroup(last, "(") && last.nodes.length === 0 ? 3 : 2);
  return dot > 0 && is(nodes[dot], ".") && spells(nodes[dot + 1], member) ? nodes.slice(0, dot) : undefined;
}

function countTo(nodes: readonly Node[], read: Read): Rows {
  const [first, second] = nodes;
  const isLen = nodes.length === 2 && isGroup(second, "(") && second.callee === "len" && second.nodes.length > 0;
  const list = isLen ? second.nodes : ownerOf(nodes, /^(?:[lL]ength|size|count)$/);
  if (list) return indicesOf(list, read);
  const count = read(nodes);
  if (count.kind !== "number" || !/^\d+$/.test(count.text)) return unknown(notWorkedOut(first));
  return Array.from({ length: Math.min(Number(count.text), MOST_ROUNDS) }, (_, at) => numberOf(at, first));
}

function indicesOf(nodes: readonly Node[], read: Read): Rows {
  const list = listIn(nodes, (list) => read(list, true));
  return list.kind === "fault" ? list : list.items.map((item, index) => numberOf(index, placeOf(item)));
}

function numbered(rows: Rows, start: number): Rows {
  if ("kind" in rows) return rows;
  return rows.map((row, index) => tupleOf([numberOf(start + index, placeOf(row)), row], placeOf(row)));
}

function zipped(columns: readonly Rows[]): Rows {
  const fault = columns.find((column) => "kind" in column);
  if (fault) return fault;
  const lists = columns as (readonly Value[])[];
  const length = Math.min(...lists.map((list) => list.length));
  return lists[0].slice(0, length).map((first, at) =>
    tupleOf(
      lists.map((list) => list[at]),
      placeOf(first),
    ),
  );
}
