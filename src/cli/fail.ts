export function fail({ message }: Error): never {
  console.error(`puzzle-sessions: ${message}`);
  process.exit(1);
}
