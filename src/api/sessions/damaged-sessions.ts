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
import { isRefusal } from "../../refusal";
import type { Context } from "../context";
import type { FieldDecorator } from "../cost/price";

/** Marks a field of a session that cannot be answered without its log. */
export function ReadsLog(): FieldDecorator {
  return Extensions({ readsLog: true });
}

/**
 * An error in one item would null a whole page of sessions, whose items are not nullable. So where the page needs
 * their logs, they are read first. This gives the places of the damaged ones, and reports each beside the data.
 */
export async function findDamaged(
  sessions: readonly { readLog(): unknown }[],
  context: Context,
  info: GraphQLResolveInfo,
): Promise<Set<number>> {
  const damaged = new Set<number>();
  if (!needsLog(info, info.returnType, info.fieldNodes)) return damaged;

  const logs = await Promise.allSettled(sessions.map((session) => session.readLog()));
  for (const [index, log] of logs.entries()) {
    // Any other failure is met again by the field that needs the log.
    if (log.status === "fulfilled" || !isRefusal(log.reason, "DATA_DAMAGED")) continue;
    const where = { nodes: info.fieldNodes, path: responsePathAsArray(info.path) };
    context.omitted.push(new GraphQLError(log.reason.message, { ...where, originalError: log.reason }));
    damaged.add(index);
  }
  return damaged;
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
