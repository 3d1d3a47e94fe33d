/** One structured line. Frames and sessions are never passed here. */
export function report(event: string, error: unknown): void {
  const { name, message, stack, cause } = error instanceof Error ? error : new Error(String(error));
  const because = cause instanceof Error ? cause.message : undefined;
  console.error(JSON.stringify({ level: 'error', event, name, message, cause: because, stack }));
}
