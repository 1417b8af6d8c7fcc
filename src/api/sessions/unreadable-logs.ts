import {
  type FieldNode,
  getNamedType,
  GraphQLError,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  isObjectType,
  responsePathAsArray,
} from "graphql";
import { collectSubfields } from "graphql/execution/collectFields";
import { Extensions } from "type-graphql";
import { tooMany } from "../../limits";
import { isRefusal, type Refusal } from "../../refusal";
import type { Context } from "../context";
import type { FieldDecorator } from "../cost/price";

/** Marks a field of a session that cannot be answered without its log. */
export function ReadsLog(): FieldDecorator {
  return Extensions({ readsLog: true });
}

interface Listed {
  /** How many events must be read from the store for its log. */
  readonly unreadEvents: number;
  readLog(): unknown;
}

/**
 * An error in one item would null a whole page, whose items are not nullable. So where the page needs their logs, they
 * are read first. This gives the indexes of the sessions to leave out. The damaged ones are reported beside the data,
 * as are the longest ones where more than `mostEvents` would be read. One that has just been deleted is no error.
 */
export async function findUnreadable(
  sessions: readonly Listed[],
  context: Context,
  info: GraphQLResolveInfo,
  mostEvents = Infinity,
): Promise<Set<number>> {
  const unreadable = new Set<number>();
  if (!needsLog(info, info.returnType, info.fieldNodes)) return unreadable;
  const leaveOut = (index: number, reason: Refusal): void => {
    const where = { nodes: info.fieldNodes, path: responsePathAsArray(info.path) };
    context.omitted.push(new GraphQLError(reason.message, { ...where, originalError: reason }));
    unreadable.add(index);
  };

  let events = 0;
  const shortestFirst = [...sessions.entries()].sort(([, a], [, b]) => a.unreadEvents - b.unreadEvents);
  const reads = shortestFirst.map(async ([index, session]) => {
    events += session.unreadEvents;
    if (events > mostEvents)
      return leaveOut(index, tooMany(mostEvents, "events to read for one page, so a session is left out of it"));
    try {
      await session.readLog();
    } catch (error) {
      // Any other failure is met again by the field that needs the log.
      if (isRefusal(error, "DATA_DAMAGED")) leaveOut(index, error);
      else if (isRefusal(error, "NOT_FOUND")) unreadable.add(index);
    }
  });
  await Promise.all(reads);
  return unreadable;
}

function needsLog(info: GraphQLResolveInfo, output: GraphQLOutputType, nodes: readonly FieldNode[]): boolean {
  const type = getNamedType(output);
  if (!isObjectType(type)) return false;
  const selected = collectSubfields(info.schema, info.fragments, info.variableValues, type, nodes);
  return [...selected.values()].some((fieldNodes) => {
    const field = type.getFields()[fieldNodes[0].name.value];
    // `__typename` is not among a type's fields.
    return field && (field.extensions.readsLog === true || needsLog(info, field.type, fieldNodes));
  });
}
