/** A failure that the user can put right, so it is shown as a sentence with no stack. */
export class UserError extends Error {}

/** @param {() => unknown} work */
export async function exitOnUserError(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
