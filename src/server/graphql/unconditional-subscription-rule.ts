import { type ASTVisitor, GraphQLError, type ValidationContext } from "graphql";

/** graphql-js 16 throws, even in its own rules, when a subscription's one field may be skipped. Run this before them. */
export function UnconditionalSubscriptionRule(context: ValidationContext): ASTVisitor {
  return {
    Directive(node) {
      if (context.getParentType() !== context.getSchema().getSubscriptionType()) return;
      context.reportError(new GraphQLError("The top level of a subscription takes no directives.", { nodes: node }));
    },
  };
}
