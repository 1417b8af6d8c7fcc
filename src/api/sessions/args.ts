import { Arg, ArgsType, Field, ID, Int } from "type-graphql";

const SESSION_ID = { description: "The session's id." };
const EXPECTED_VERSION = {
  nullable: true,
  description: "Fail with `VERSION_CONFLICT` unless the session is at this version.",
};
const IDEMPOTENCY_KEY = {
  nullable: true,
  description: "A UUID that makes a repeat of this call return its event and store nothing.",
};

export function SessionId(): ReturnType<typeof Arg> {
  return Arg("sessionId", () => ID, SESSION_ID);
}

export function After(): ReturnType<typeof Arg> {
  return Arg("after", () => String, { nullable: true, description: "A cursor from an earlier page." });
}

@ArgsType()
export class VersionedArgs {
  @Field(() => ID, SESSION_ID)
  sessionId!: string;

  @Field(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;
}

/** Every mutation that adds events to a session takes these. */
@ArgsType()
export class CommandArgs extends VersionedArgs {
  @Field(() => String, IDEMPOTENCY_KEY)
  idempotencyKey?: string | null;
}

/** Every mutation that makes a session takes these. */
@ArgsType()
export class CreationArgs {
  @Field(() => String, IDEMPOTENCY_KEY)
  idempotencyKey?: string | null;
}
