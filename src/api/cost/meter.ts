import { defaultFieldResolver, type GraphQLResolveInfo, type GraphQLSchema, isObjectType } from "graphql";
import { andThen } from "../and-then";
import type { Context } from "../context";
import { BEFORE_ANY_PUZZLE, estimateObject } from "./estimate";
import { priceOf, unitsFor } from "./price";

/**
 * Makes each priced field charge for what it really holds, before GraphQL spends time on it.
 * TypeGraphQL's middleware would do, but it makes a field asynchronous and several times slower.
 */
export function meterPricedFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields()).filter(priceOf)) {
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (source, args, context: Context, info) => {
        const charge = (value: unknown): unknown => {
          context.budget.charge(weigh(value, info));
          return value;
        };
        context.budget.checkRoomFor(0);
        return andThen(resolve(source, args, context, info), charge);
      };
    }
  }
}

/** A lone object weighs nothing here: the estimate made before the operation ran has covered it. */
function weigh(value: unknown, info: GraphQLResolveInfo): number {
  const each = Array.isArray(value) ? estimateObject(info, BEFORE_ANY_PUZZLE, info.returnType, info.fieldNodes) : 0;
  return each > 0 ? each * (value as unknown[]).length : weighPlain(value);
}

function weighPlain(value: unknown): number {
  if (typeof value === "string") return unitsFor.numbers(1) + unitsFor.characters(value.length);
  if (!Array.isArray(value)) return 0;
  const nested = typeof value[0] === "string" || Array.isArray(value[0]);
  return nested ? value.reduce((sum: number, item) => sum + weighPlain(item), 0) : unitsFor.numbers(value.length);
}
